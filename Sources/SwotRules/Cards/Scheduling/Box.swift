/// One stack's cards, each with where it stands.
///
/// A card that changes is taken out, and waits until the box is next looked at. So one answer in a large stack replays
/// one history, and a thousand changes cost one pass.
struct Box {
    struct Slot {
        let card: ID<Card>
        let position: Int64
        let addedAt: Instant
        let isSuspended: Bool
        var isOut = false
        let progress: CardProgress
    }

    /// The live cards, in the stack's order.
    private(set) var slots: [Slot] = []
    /// It is `nil` for a Leitner box.
    private(set) var timetable: Timetable?
    /// The stack's deleted cards, whose days of study still count, and perhaps some that are no longer here.
    private(set) var deleted: [ID<Card>] = []
    /// It is `nil` until it is needed, and after a change that may have taken a day away.
    var studyDays: StudyDays? { didSet { day = nil } }
    private var day: StackDay?
    private var waiting: [ID<Card>] = []
    private var outCount = 0
    private var utcOffset = 0

    /// Says whether the card was in its place.
    mutating func takeOut(_ card: Card) -> Bool {
        day = nil
        guard let index = index(of: card), !slots[index].isOut else { return false }
        slots[index].isOut = true
        outCount += 1
        return true
    }

    mutating func expect(_ card: Card) {
        day = nil
        if card.isDeleted { deleted.append(card.id) } else { waiting.append(card.id) }
    }

    /// Works out the cards that are waiting, or all of them if the plan or the time zone has changed.
    mutating func settle(_ stack: Stack, cards: [ID<Card>: Card], histories: [ID<Card>: CardHistory], utcOffset: Int) {
        let plan = stack.plan.scheduler == .fsrs ? stack.plan : nil
        if plan != self.timetable?.plan || utcOffset != self.utcOffset {
            (self.timetable, self.utcOffset) = (plan.map { Timetable($0) }, utcOffset)
            waiting += slots.map { $0.card }
            (slots, outCount, day) = ([], 0, nil)
        }
        let timetable = self.timetable
        func slot(for card: Card) -> Slot {
            Slot(
                card: card.id, position: card.position, addedAt: card.addedAt, isSuspended: card.isSuspended,
                progress: CardProgress(
                    of: card, history: histories[card.id], timetable: timetable, utcOffset: utcOffset))
        }
        var arrivals: [(Int64, ID<Card>)] = []
        for id in waiting {
            guard let card = cards[id], card.stack == stack.id, !card.isDeleted else { continue }
            guard let index = index(of: card) else {
                arrivals.append((card.position, id))
                continue
            }
            if slots[index].isOut { outCount -= 1 }
            slots[index] = slot(for: card)
        }
        waiting = []
        if outCount > 0 || !arrivals.isEmpty { merge(arrivals) { cards[$0].map(slot) } }
    }

    /// What the cards ask for today. The box must have been settled.
    mutating func day(of stack: Stack, at moment: Moment) -> StackDay {
        if let day, day.dueDays.today == moment.today, day.dueDays.calendar == stack.calendar,
            day.leechAfter == stack.plan.leechAfter
        {
            return day
        }
        let fresh = StackDay(of: self, stack: stack, at: moment)
        day = fresh
        return fresh
    }

    private mutating func merge(_ arrivals: [(Int64, ID<Card>)], slot: (ID<Card>) -> Slot?) {
        let order = places(arrivals.count) { arrivals[$0] < arrivals[$1] }
        // Cards that only join the end, as in a first sync, leave the others where they are.
        let start = outCount > 0 ? 0 : order.first.map { place(for: arrivals[$0]) } ?? 0
        let later = slots[start...].filter { !$0.isOut }
        slots.removeLast(slots.count - start)
        if slots.isEmpty { slots.reserveCapacity(later.count + arrivals.count) }
        var next = 0
        for index in order {
            while next < later.count, (later[next].position, later[next].card) < arrivals[index] {
                slots.append(later[next])
                next += 1
            }
            let card = arrivals[index].1
            if slots.last?.card != card, let slot = slot(card) { slots.append(slot) }
        }
        for index in next..<later.count { slots.append(later[index]) }
        outCount = 0
    }

    private func index(of card: Card) -> Int? {
        let index = place(for: (card.position, card.id))
        return index < slots.count && slots[index].card == card.id && slots[index].position == card.position
            ? index : nil
    }

    /// The first slot that does not come before this position and id.
    private func place(for key: (Int64, ID<Card>)) -> Int {
        var (low, high) = (0, slots.count)
        while low < high {
            let middle = (low + high) / 2
            if (slots[middle].position, slots[middle].card) < key { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
