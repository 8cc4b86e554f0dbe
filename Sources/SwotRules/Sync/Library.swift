/// What the learner sees: their stacks and cards, and all that they have done with them.
struct Library {
    private(set) var shelf = Shelf()
    private(set) var events: [ID<Event>: Event] = [:]
    private(set) var histories: [ID<Card>: CardHistory] = [:]
    private var helpings: [Event] = []
    private var erasures: [(area: Area, order: Event.Order)] = []
    /// Folded when first asked for, and again only when an event arrives out of order.
    private var folded: Progress?
    /// Built when first asked for, so that an answer in a large stack does not mean going through its history.
    private var boxes: [ID<Stack>: LeitnerBox] = [:]

    mutating func replaceShelf(with shelf: Shelf) {
        self.shelf = shelf
        boxes = [:]
    }

    /// Takes in an event, in place of any earlier version of it.
    mutating func add(_ event: Event) {
        if event.isEdit {
            shelf.apply(event)
            if case .cardEdit(let card, _) = event.kind { forgetBox(of: card) }
            return
        }
        // Only the time can differ between two versions of an event, when the server has corrected it.
        guard events[event.id]?.order != event.order else { return }
        remove(event.id)
        guard !isErased(event) else { return }
        events[event.id] = event
        switch event.kind {
        case .cardStep(let card, let step):
            histories[card, default: CardHistory()].add(event)
            guard !boxes.isEmpty, let stack = shelf.cards[card]?.stack, let history = histories[card] else { return }
            let canBeCounted = if case .undid = step { false } else { history.standing.contains { $0.id == event.id } }
            if canBeCounted {
                boxes[stack]?.add(event, to: card, leaving: history.progress)
            } else {
                boxes[stack] = nil
            }
        case .moreNewCards: helpings.append(event)
        case .progress(.erased(let areas)):
            erasures += areas.map { ($0, event.order) }
            for earlier in Array(events.values) where isErased(earlier) { remove(earlier.id) }
        case .progress:
            if folded?.events.last.map({ $0.order < event.order }) == true { folded?.take(event) } else { folded = nil }
        case .stackEdit, .cardEdit: break
        }
    }

    mutating func remove(_ id: ID<Event>) {
        switch events.removeValue(forKey: id)?.kind {
        case .cardStep(let card, _):
            histories[card]?.remove(id)
            forgetBox(of: card)
        case .moreNewCards: helpings.removeAll { $0.id == id }
        case .progress(.erased): erasures.removeAll { $0.order.id == id }
        case .progress: folded = nil
        case .stackEdit, .cardEdit, nil: break
        }
    }

    private func isErased(_ event: Event) -> Bool {
        erasures.contains { $0.area == event.area && event.order < $0.order }
    }

    mutating func progress() -> Progress {
        if let folded { return folded }
        var progress = Progress()
        let steps = events.values.filter { if case .progress = $0.kind { true } else { false } }
        for event in steps.sorted(by: { $0.order < $1.order }) { progress.take(event) }
        folded = progress
        return progress
    }

    private mutating func forgetBox(of card: ID<Card>) {
        if let stack = shelf.cards[card]?.stack { boxes[stack] = nil }
    }

    mutating func box(of stack: ID<Stack>) -> LeitnerBox {
        if let box = boxes[stack] { return box }
        let box = LeitnerBox(cards: shelf.cards.values.filter { $0.stack == stack }, histories: histories)
        boxes[stack] = box
        return box
    }

    mutating func round(of stack: Stack, at moment: Moment) -> Round {
        let extra = helpings.count { event in
            if case .moreNewCards(stack.id) = event.kind { event.day == moment.today } else { false }
        }
        return Round(
            box: box(of: stack.id), stack: stack, today: moment.today, utcOffset: moment.utcOffset, extraHelpings: extra
        )
    }
}

/// The time where the learner is.
struct Moment {
    let now: Instant
    let utcOffset: Int

    var today: Day { now.studyDay(utcOffset: utcOffset) }
}
