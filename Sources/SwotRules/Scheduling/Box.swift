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
    var studyDays: StudyDays?
    private var waiting: [ID<Card>] = []
    private var outCount = 0
    private var utcOffset = 0

    /// Says whether the card was in its place.
    mutating func takeOut(_ card: Card) -> Bool {
        guard let index = index(of: card), !slots[index].isOut else { return false }
        slots[index].isOut = true
        outCount += 1
        return true
    }

    mutating func expect(_ card: Card) {
        if card.isDeleted { deleted.append(card.id) } else { waiting.append(card.id) }
    }

    /// Works out the cards that are waiting, or all of them if the plan or the time zone has changed.
    mutating func settle(_ stack: Stack, cards: [ID<Card>: Card], histories: [ID<Card>: CardHistory], utcOffset: Int) {
        let plan = stack.plan.scheduler == .fsrs ? stack.plan : nil
        if plan != timetable?.plan || utcOffset != self.utcOffset {
            (timetable, self.utcOffset) = (plan.map { Timetable($0) }, utcOffset)
            waiting += slots.map { $0.card }
            (slots, outCount) = ([], 0)
        }
        var arrivals: [Slot] = []
        for id in waiting {
            guard let card = cards[id], card.stack == stack.id, !card.isDeleted else { continue }
            let slot = Slot(
                card: id, position: card.position, addedAt: card.addedAt, isSuspended: card.isSuspended,
                progress: CardProgress(of: card, history: histories[id], timetable: timetable, utcOffset: utcOffset))
            guard let index = index(of: card) else {
                arrivals.append(slot)
                continue
            }
            if slots[index].isOut { outCount -= 1 }
            slots[index] = slot
        }
        waiting = []
        if outCount > 0 || !arrivals.isEmpty { merge(arrivals) }
    }

    private mutating func merge(_ arrivals: [Slot]) {
        let keys = arrivals.map { ($0.position, $0.card) }
        var merged: [Slot] = []
        merged.reserveCapacity(slots.count - outCount + arrivals.count)
        var next = 0
        func keep(until end: Int) {
            for index in next..<end where !slots[index].isOut { merged.append(slots[index]) }
            next = end
        }
        for index in places(keys.count, by: { keys[$0] < keys[$1] }) {
            keep(until: place(for: keys[index]))
            if merged.last?.card != arrivals[index].card { merged.append(arrivals[index]) }
        }
        keep(until: slots.count)
        (slots, outCount) = (merged, 0)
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
