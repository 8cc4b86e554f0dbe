/// What the learner sees: their stacks and cards, and all that they have done with them.
struct Library {
    private(set) var shelf = Shelf()
    private(set) var events: [ID<Event>: Event] = [:]
    private(set) var histories: [ID<Card>: CardHistory] = [:]
    private var helpings: [Event] = []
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
        guard events[event.id] != event else { return }
        remove(event.id)
        events[event.id] = event
        switch event.kind {
        case .cardStep(let card, let step):
            histories[card, default: CardHistory()].add(event)
            guard !boxes.isEmpty, let stack = shelf.cards[card]?.stack, let history = histories[card] else { return }
            let canBeCounted = if case .undid = step { false } else { history.standing.contains(event) }
            if canBeCounted {
                boxes[stack]?.add(event, to: card, leaving: history.progress)
            } else {
                boxes[stack] = nil
            }
        case .moreNewCards: helpings.append(event)
        case .stackEdit, .cardEdit: break
        }
    }

    mutating func remove(_ id: ID<Event>) {
        switch events.removeValue(forKey: id)?.kind {
        case .cardStep(let card, _):
            histories[card]?.remove(id)
            forgetBox(of: card)
        case .moreNewCards: helpings.removeAll { $0.id == id }
        case .stackEdit, .cardEdit, nil: break
        }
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
        let extra = helpings.count { $0.kind == .moreNewCards(stack.id) && $0.day == moment.today }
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
