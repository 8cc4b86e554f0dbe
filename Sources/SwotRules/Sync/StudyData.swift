/// What the learner sees: their stacks and cards, and all that they have done with them.
struct StudyData {
    private(set) var shelf = Shelf()
    /// Every event but edits and the steps of cards.
    private(set) var events: [ID<Event>: Event] = [:]
    private(set) var histories: [ID<Card>: CardHistory] = [:]
    /// Rises whenever a stack, a card or a card's history changes.
    private(set) var edition = 0
    var searchKeys = SearchKeys()
    /// Where the learner is now, which decides the days of the answers that came from another program.
    var utcOffset = 0
    private var helpings: [Event] = []
    private var erasures: [(area: ProgressKind, order: Event.Order)] = []
    /// Folded when first asked for, and again only when an event arrives out of order.
    private var folded: Progress?
    private var boxes: [ID<Stack>: Box] = [:]

    mutating func replaceStacks(with stacks: [ID<Stack>: Stack]) {
        (shelf.stacks, shelf.tree) = (stacks, StackTree(Array(stacks.values)))
        edition &+= 1
    }

    mutating func replaceTypes(with types: [ID<NoteType>: NoteType]) { shelf.types = types }

    mutating func put(_ card: Card?, for id: ID<Card>) {
        let old = if let card { shelf.cards.updateValue(card, forKey: id) } else { shelf.cards.removeValue(forKey: id) }
        guard old != card else { return }
        edition &+= 1
        if let old {
            _ = boxes[old.stack]?.takeOut(old)
            if old.stack != card?.stack { boxes[old.stack]?.studyDays = nil }
            if old.note != card?.note { searchKeys.forget(id) }
        }
        guard let card else { return }
        boxes[card.stack, default: Box()].expect(card)
        if old?.stack != card.stack, histories[id] != nil { boxes[card.stack]?.studyDays = nil }
    }

    mutating func add(_ step: Step, to card: ID<Card>) {
        guard !isErased(.cards, at: step.order) else { return }
        var isPlain = false
        func put(in history: inout CardHistory) -> Bool {
            let count = history.steps.count
            guard history.put(step) else { return false }
            isPlain = history.steps.count > count && !history.steps.contains { $0.isUndo }
            return true
        }
        guard put(in: &histories[card, default: CardHistory()]), let stack = refold(card) else { return }
        if isPlain { boxes[stack]?.studyDays?.count(step.what, on: step.moment.today) } else { forgetDays(of: stack) }
    }

    /// Changes some of a card's steps or takes them away.
    mutating func rewrite(historyOf card: ID<Card>, _ change: (Step) -> Step?) {
        guard let steps = histories[card]?.steps else { return }
        let kept = steps.compactMap(change)
        histories[card] = kept.isEmpty ? nil : CardHistory(steps: kept)
        if kept.count != steps.count, let stack = refold(card) { forgetDays(of: stack) }
    }

    private mutating func forgetDays(of stack: ID<Stack>) { boxes[stack]?.studyDays = nil }

    /// Has a card worked out again, and gives its stack.
    private mutating func refold(_ id: ID<Card>) -> ID<Stack>? {
        edition &+= 1
        guard let card = shelf.cards[id] else { return nil }
        if boxes[card.stack]?.takeOut(card) == true { boxes[card.stack]?.expect(card) }
        return card.stack
    }

    /// Takes in an event that is not an edit, in place of any earlier version of it.
    mutating func add(_ event: Event, isConfirmed: Bool) {
        if case .cardStep(let card, _) = event.kind, let step = Step(event, isConfirmed: isConfirmed) {
            return add(step, to: card)
        }
        guard events[event.id]?.order != event.order else { return }
        remove(event.id)
        guard !isErased(event.area, at: event.order) else { return }
        events[event.id] = event
        switch event.kind {
        case .moreNewCards: helpings.append(event)
        case .progress(.erased(let areas)): erase(areas, before: event.order)
        case .progress:
            if folded?.events.last.map({ $0.order < event.order }) == true { folded?.take(event) } else { folded = nil }
        case .stackEdit, .cardEdit, .typeEdit, .cardStep: break
        }
    }

    private mutating func erase(_ areas: [ProgressKind], before order: Event.Order) {
        erasures += areas.map { ($0, order) }
        for earlier in Array(events.values) where isErased(earlier.area, at: earlier.order) { remove(earlier.id) }
        guard areas.contains(.cards) else { return }
        for card in Array(histories.keys) { rewrite(historyOf: card) { $0.order < order ? nil : $0 } }
    }

    /// Takes away one of ``events``.
    mutating func remove(_ id: ID<Event>) {
        switch events.removeValue(forKey: id)?.kind {
        case .moreNewCards: helpings.removeAll { $0.id == id }
        case .progress(.erased): erasures.removeAll { $0.order.id == id }
        case .progress: folded = nil
        case .stackEdit, .cardEdit, .typeEdit, .cardStep, nil: break
        }
    }

    func isErased(_ area: ProgressKind?, at order: Event.Order) -> Bool {
        erasures.contains { $0.area == area && order < $0.order }
    }

    mutating func progress() -> Progress {
        if let folded { return folded }
        var progress = Progress()
        for event in Array(events.values).ordered(by: { $0.order < $1.order }) { progress.take(event) }
        folded = progress
        return progress
    }

    mutating func box(of id: ID<Stack>) -> Box {
        guard let stack = shelf.tree.stack(id), let box = takeSettledBox(of: stack) else { return Box() }
        boxes[id] = box
        return box
    }

    /// The caller puts it back. Out of the dictionary, it changes without being copied.
    private mutating func takeSettledBox(of stack: Stack) -> Box? {
        let id = stack.id
        guard var box = boxes.removeValue(forKey: id) else { return nil }
        box.settle(stack, cards: shelf.cards, histories: histories, utcOffset: utcOffset)
        if box.timetable == nil, box.studyDays == nil {
            var days = StudyDays()
            for card in box.slots.map({ $0.card }) + box.deleted.filter({ shelf.cards[$0]?.stack == id }) {
                histories[card]?.replay(with: .empty, utcOffset: 0) { days.count($0.what, on: $0.moment.today) }
            }
            box.studyDays = days
        }
        return box
    }

    mutating func queue(at moment: Moment) -> DayQueue {
        var days: [StackDay] = []
        for node in shelf.tree.nodes {
            var box = takeSettledBox(of: node.stack) ?? Box()
            days.append(box.day(of: node.stack, at: moment))
            boxes[node.stack.id] = box
        }
        return queue(of: days, at: moment)
    }

    /// `days` has one for each stack, in the tree's order.
    func queue(of days: [StackDay], at moment: Moment) -> DayQueue {
        var asked: [ID<Stack>] = []
        for event in helpings where event.day == moment.today {
            if case .moreNewCards(let stack) = event.kind { asked.append(stack) }
        }
        return DayQueue(shelf.tree, days: days, helpings: asked, at: moment)
    }
}

extension Step {
    fileprivate var isUndo: Bool {
        if case .undid = what { true } else { false }
    }
}
