/// Today's pile for one stack.
///
/// A round has no state of its own. It follows from the answers so far, so it resumes after the browser is closed,
/// and on another device.
struct Round {
    /// The stack's day of study, from 1.
    let dayNumber: Int
    /// The card on top of the pile.
    private(set) var next: ID<Card>?
    /// Cards still to be passed today.
    private(set) var left = 0
    /// Cards passed today.
    private(set) var done = 0
    /// Of the cards passed today, those that were never missed today.
    private(set) var firstTime = 0
    /// Cards that graduated today.
    private(set) var graduated = 0
    /// New cards that wait for another day.
    private(set) var newWaiting = 0
    /// The cards that were missed today.
    private(set) var missed: [ID<Card>] = []
    /// Today's latest answer or skip, which is what undo takes back.
    private(set) var lastTurn: (card: ID<Card>, order: Event.Order)?
    private var newLeft = 0

    /// A new card is usually missed once before it is passed, so it is given twice the time.
    var minutes: Int { ((left + newLeft) * 8 + 59) / 60 }

    init(box: LeitnerBox, stack: Stack, today: Day, utcOffset: Int, extraHelpings: Int) {
        dayNumber = box.dayNumber(on: today, utcOffset: utcOffset, calendar: stack.calendar)
        var allowance = stack.newPerDay * (1 + min(extraHelpings, 10_000))
        for slot in box.slots where slot.progress.startedByAnswer && slot.progress.startedOn == today { allowance -= 1 }

        var top: PilePlace?
        for (index, slot) in box.slots.enumerated() {
            let progress = slot.progress
            let turn = progress.lastTurn.flatMap { $0.day == today ? $0.order : nil }
            if let turn, lastTurn.map({ $0.order < turn }) ?? true { lastTurn = (slot.card, turn) }
            if progress.missedOn == today { missed.append(slot.card) }
            if let passedOn = progress.passedOn, passedOn >= today {
                done += 1
                if progress.missedOn != today { firstTime += 1 }
                if progress.level == .graduated { graduated += 1 }
                continue
            }
            guard stack.calendar.isDue(progress.level, on: dayNumber) else { continue }
            if progress.startedOn == nil {
                guard newLeft < allowance else {
                    newWaiting += 1
                    continue
                }
                newLeft += 1
            }
            left += 1
            let place = PilePlace(slot, index: index, turn: turn, today: today)
            if top.map({ place < $0 }) ?? true { (top, next) = (place, slot.card) }
        }
    }
}

/// The order of the pile: higher levels first, then new cards, then whatever was missed or skipped, oldest first.
private struct PilePlace: Comparable {
    let turn: Event.Order?
    let rank: Int
    let tieBreak: UInt64

    init(_ slot: LeitnerBox.Slot, index: Int, turn: Event.Order?, today: Day) {
        self.turn = turn
        if slot.progress.startedOn == nil {
            (rank, tieBreak) = (0, UInt64(index))
        } else {
            // A different order each day stops one card from becoming the cue for the next.
            var dice = Dice(seed: slot.card.scatter &+ UInt64(today.number))
            (rank, tieBreak) = (-slot.progress.level.number, dice.next())
        }
    }

    static func < (left: PilePlace, right: PilePlace) -> Bool {
        switch (left.turn, right.turn) {
        case (nil, nil): (left.rank, left.tieBreak) < (right.rank, right.tieBreak)
        case (.some(let first), .some(let second)): first < second
        case (let turn, _): turn == nil
        }
    }
}
