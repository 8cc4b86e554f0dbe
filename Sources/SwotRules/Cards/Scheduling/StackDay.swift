/// What one stack's own cards ask for on one day, before any limit. It is kept until one of them changes.
struct StackDay {
    /// Figures that add up over a branch.
    struct Counts {
        /// New cards that could be met, and those that were met today.
        var unseen = 0
        var begun = 0
        /// Under FSRS, cards from earlier days that are due, and those that were answered today.
        var due = 0
        var reviewed = 0
        /// Of those two, the cards that were overdue when the day began.
        var overdue = 0
        var caughtUp = 0
        /// Cards passed today, those of them that were never missed, and those that graduated.
        var done = 0
        var firstTime = 0
        var graduated = 0
        var answers = 0
        var cards = 0
        var notStarted = 0
        var shaky = 0
        var suspended = 0
        var buried = 0
        var leeches = 0

        mutating func add(_ more: Counts) {
            (unseen, begun, due) = (unseen + more.unseen, begun + more.begun, due + more.due)
            (reviewed, overdue, caughtUp) = (reviewed + more.reviewed, overdue + more.overdue, caughtUp + more.caughtUp)
            (done, firstTime, graduated) = (done + more.done, firstTime + more.firstTime, graduated + more.graduated)
            (answers, cards, notStarted) = (answers + more.answers, cards + more.cards, notStarted + more.notStarted)
            (shaky, suspended) = (shaky + more.shaky, suspended + more.suspended)
            (buried, leeches) = (buried + more.buried, leeches + more.leeches)
        }
    }

    /// A card that was begun today and is not finished. No limit holds it back.
    struct Underway {
        let card: ID<Card>
        /// When its short step is over. A Leitner card has none.
        let due: Instant?
        let turn: CardProgress.Turn?
    }

    /// The load is known for this many days ahead.
    static let horizon = 1000

    let dueDays: DueDays
    let leechAfter: Int
    private(set) var counts = Counts()
    /// Cards at levels 1 to 7, then graduated ones.
    private(set) var levels = [Int](repeating: 0, count: Level.graduated.number)
    /// Cards at each ``CardProgress/Stage``.
    private(set) var stages = [0, 0, 0, 0]
    private(set) var reviews = Line()
    private(set) var newCards = Line()
    private(set) var underway: [Underway] = []
    /// The cards that were answered or skipped today.
    private(set) var turns: [(card: ID<Card>, turn: CardProgress.Turn)] = []
    private(set) var missed: [ID<Card>] = []
    /// The sibling keys of the cards that were answered today.
    private(set) var answeredNotes: [UInt64] = []
    /// How many cards are due on each day from today, as far as there are any.
    private(set) var load: [Int] = []

    init(of box: Box, stack: Stack, at moment: Moment) {
        (dueDays, leechAfter) = (DueDays(box: box, stack: stack, at: moment), stack.plan.leechAfter)
        let today = moment.today
        var (due, unseen) = ([Line.Waiting](), [Line.Waiting]())
        for slot in box.slots {
            count(slot, today: today)
            guard !slot.isSuspended else { continue }
            let progress = slot.progress
            let turn = progress.lastTurn.flatMap { $0.day == today ? $0 : nil }
            let dueOn = dueDays.day(of: slot.card, progress)
            if progress.startedOn != nil, dueOn.map({ $0 > today }) ?? true {
                countIfDone(progress, today: today)
                if let dueOn { addToLoad(daysAhead: dueOn.number - today.number) }
            } else if progress.isBuried(on: today) {
                continue
            } else if progress.startedOn == nil {
                unseen.append(Line.Waiting(new: slot, wasSkipped: turn?.isSkip == true))
            } else if progress.answeredOn == today || progress.entry.map({ $0.reviewedOn >= today }) == true {
                underway.append(Underway(card: slot.card, due: progress.entry?.card.due, turn: turn))
            } else {
                due.append(Line.Waiting(review: slot, today: today, wasSkipped: turn?.isSkip == true))
                guard let entry = progress.entry else { continue }
                counts.due += 1
                if entry.dueOn < today { counts.overdue += 1 }
            }
        }
        (reviews, newCards, counts.unseen) = (Line(due), Line(unseen), unseen.count)
    }

    @inline(__always) private mutating func count(_ slot: Box.Slot, today: Day) {
        let progress = slot.progress
        counts.cards += 1
        levels[progress.level.number - 1] += 1
        stages[progress.stage.rawValue] += 1
        if progress.startedOn == nil { counts.notStarted += 1 }
        if slot.isSuspended { counts.suspended += 1 } else if progress.isShaky { counts.shaky += 1 }
        if progress.isBuried(on: today), !slot.isSuspended { counts.buried += 1 }
        if leechAfter > 0, progress.lapses >= leechAfter { counts.leeches += 1 }
        if let turn = progress.lastTurn, turn.day == today {
            turns.append((slot.card, turn))
            counts.answers += turn.answers
        }
        guard progress.answeredOn == today else { return }
        if progress.siblingKey != 0 { answeredNotes.append(progress.siblingKey) }
        if progress.missedOn == today, !slot.isSuspended { missed.append(slot.card) }
        if progress.startedByAnswer, progress.startedOn == today {
            counts.begun += 1
        } else if progress.entry != nil {
            counts.reviewed += 1
            if progress.wasLate { counts.caughtUp += 1 }
        }
    }

    @inline(__always) private mutating func countIfDone(_ progress: CardProgress, today: Day) {
        let isPassed = progress.passedOn.map { $0 >= today } ?? false
        guard isPassed || (progress.entry != nil && progress.missedOn == today) else { return }
        counts.done += 1
        if progress.missedOn != today { counts.firstTime += 1 }
        if progress.entry == nil, progress.level == .graduated { counts.graduated += 1 }
    }

    private mutating func addToLoad(daysAhead days: Int) {
        guard days < Self.horizon else { return }
        while load.count <= days { load.append(0) }
        load[days] += 1
    }
}

extension Line.Waiting {
    @inline(__always) fileprivate init(new slot: Box.Slot, wasSkipped: Bool) {
        self.init(
            card: slot.card, siblingKey: slot.progress.siblingKey, rank: Double(slot.position),
            tieBreak: slot.card.high,
            wasSkipped: wasSkipped)
    }

    /// The most faded come first under FSRS, and the higher levels in a Leitner box.
    @inline(__always) fileprivate init(review slot: Box.Slot, today: Day, wasSkipped: Bool) {
        let faded = slot.progress.entry.map { Double(today.number - $0.reviewedOn.number) / $0.card.memory.stability }
        // A different order each day stops one card from becoming the cue for the next.
        var dice = Dice(seed: slot.card.scatter &+ UInt64(today.number))
        self.init(
            card: slot.card, siblingKey: slot.progress.siblingKey, rank: -(faded ?? Double(slot.progress.level.number)),
            tieBreak: dice.next(), wasSkipped: wasSkipped)
    }
}
