/// Today's pile for one stack.
///
/// A round has no state of its own. It follows from the answers so far, so it resumes after the browser is closed,
/// and on another device.
struct Round {
    /// With nothing else to do, a card in its short steps is shown up to this many milliseconds early.
    private static let learnAhead: Int64 = 20 * 60_000

    let dueDays: DueDays
    /// The card on top of the pile.
    private(set) var next: ID<Card>?
    /// Cards still to be passed today.
    private(set) var waiting: [ID<Card>] = []
    /// Cards passed today.
    private(set) var done = 0
    /// Answers given today.
    private(set) var answers = 0
    /// How far the cards that are still waiting have come, in thousandths of a card. Each answer adds some, and only
    /// finishing a card makes it whole.
    private(set) var headway = 0
    /// Of the cards passed today, those that were never missed today.
    private(set) var firstTime = 0
    /// Cards that graduated today.
    private(set) var graduated = 0
    /// New cards that wait for another day.
    private(set) var newWaiting = 0
    /// Cards that are due, but past the daily limit.
    private(set) var heldBack = 0
    /// Cards whose next short step comes later today, and when the first of them does.
    private(set) var later = 0
    private(set) var backAt: Instant?
    /// The cards that were missed today.
    private(set) var missed: [ID<Card>] = []
    /// Today's latest answer or skip, which is what undo takes back.
    private(set) var lastTurn: (card: ID<Card>, order: Event.Order)?
    private var newLeft = 0
    private var top: PilePlace?

    var left: Int { waiting.count }
    var minutes: Int { studyMinutes(for: left, ofWhichNew: newLeft) }

    init(box: Box, stack: Stack, at moment: Moment, extraHelpings: Int) {
        dueDays = DueDays(box: box, stack: stack, at: moment)
        let today = moment.today
        var (unseen, begun, reviewed) = (0, 0, 0)
        for slot in box.slots {
            let progress = slot.progress
            if progress.startedOn == nil, !slot.isSuspended { unseen += 1 }
            if progress.startedByAnswer, progress.startedOn == today {
                begun += 1
            } else if progress.entry?.reviewedOn == today {
                reviewed += 1
            }
            if let turn = progress.lastTurn, turn.day == today, lastTurn.map({ $0.order < turn.order }) ?? true {
                lastTurn = (slot.card, turn.order)
            }
        }
        let pace = box.timetable?.newPerDay(usually: stack.newPerDay, unseen: unseen + begun, today: today)
        let limit = box.timetable.flatMap { $0.exam(on: today) == nil ? $0.plan.reviewsPerDay : nil } ?? .max
        let newAllowed = (pace ?? stack.newPerDay) + stack.newPerDay * min(extraHelpings, 10_000) - begun
        deal(box, at: moment, newAllowed: newAllowed, reviewsAllowed: limit - reviewed)
        newWaiting = unseen - newLeft
    }

    private mutating func deal(_ box: Box, at moment: Moment, newAllowed: Int, reviewsAllowed: Int) {
        let today = moment.today
        var reviews = 0
        for (index, slot) in box.slots.enumerated() where !slot.isSuspended {
            let progress = slot.progress
            let turn = progress.lastTurn.flatMap { $0.day == today ? $0 : nil }
            let tries = turn?.answers ?? 0
            answers += tries
            var place = PilePlace(group: .new, rank: Double(index), tieBreak: 0)
            if progress.missedOn == today { missed.append(slot.card) }
            if progress.startedOn == nil {
                guard newLeft < newAllowed else { continue }
                newLeft += 1
            } else if dueDays.day(of: slot.card, progress).map({ $0 > today }) ?? true {
                countIfDone(progress)
                continue
            } else if let entry = progress.entry, entry.reviewedOn >= today {
                guard let short = placeInSteps(due: entry.card.due, now: moment.now) else { continue }
                place = short
            } else {
                reviews += 1
                guard reviewsAllowed > 0 else { continue }
                place = PilePlace(review: slot, today: today)
            }
            if place.group != .review || reviews <= reviewsAllowed {
                waiting.append(slot.card)
                headway += 1000 * tries / (tries + 1)
            }
            if let turn, turn.isSkip || progress.entry == nil { place = PilePlace(after: turn) }
            if top.map({ place < $0 }) ?? true { (top, next) = (place, slot.card) }
        }
        heldBack = max(0, reviews - max(0, reviewsAllowed))
    }

    private mutating func countIfDone(_ progress: CardProgress) {
        let today = dueDays.today
        let isPassed = progress.passedOn.map { $0 >= today } ?? false
        guard isPassed || (progress.entry != nil && progress.missedOn == today) else { return }
        done += 1
        if progress.missedOn != today { firstTime += 1 }
        if progress.entry == nil, progress.level == .graduated { graduated += 1 }
    }

    private mutating func placeInSteps(due: Instant, now: Instant) -> PilePlace? {
        guard due.milliseconds <= now.milliseconds + Self.learnAhead else {
            (later, backAt) = (later + 1, min(backAt ?? due, due))
            return nil
        }
        // The clock is read as it was at the last turn, so that no card pushes in while another is being read.
        let isDue = due <= lastTurn?.order.at ?? now
        return PilePlace(group: isDue ? .step : .earlyStep, rank: Double(due.milliseconds), tieBreak: 0)
    }
}

/// The order of the pile.
private struct PilePlace {
    /// In a Leitner box, a card that was missed goes to the end with those that were skipped.
    enum Group: Int {
        case step, review, new, earlyStep, end
    }

    let group: Group
    let rank: Double
    let tieBreak: UInt64

    @inline(__always) static func < (left: PilePlace, right: PilePlace) -> Bool {
        (left.group.rawValue, left.rank, left.tieBreak) < (right.group.rawValue, right.rank, right.tieBreak)
    }
}

extension PilePlace {
    /// The most faded come first under FSRS, and the higher levels in a Leitner box.
    @inline(__always) init(review slot: Box.Slot, today: Day) {
        let faded = slot.progress.entry.map { Double(today.number - $0.reviewedOn.number) / $0.card.memory.stability }
        // A different order each day stops one card from becoming the cue for the next.
        var dice = Dice(seed: slot.card.scatter &+ UInt64(today.number))
        self.init(group: .review, rank: -(faded ?? Double(slot.progress.level.number)), tieBreak: dice.next())
    }

    init(after turn: CardProgress.Turn) {
        self.init(
            group: .end, rank: Double(turn.order.at.milliseconds), tieBreak: UInt64(bitPattern: turn.order.counter))
    }
}
