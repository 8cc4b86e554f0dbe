enum CardCall: String {
    case card, addCards, editCard, deleteCard, restoreCard, reorderCard, moveCard, chooseWording
}

extension Desk {
    mutating func answer(_ call: CardCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .card: return try details(of: card(in: request))
        case .addCards: add(try request.read("cards"), to: try ownStack(in: request).id)
        case .editCard:
            // `was` is the text that the editor opened with; another device may have changed the card since.
            let patch = CardPatch(from: try request.read("was"), to: try CardText(json: request))
            if patch != CardPatch() { record(.cardEdit(try ownCard(in: request).id, .change(patch))) }
        case .deleteCard: record(.cardEdit(try ownCard(in: request).id, .delete))
        case .restoreCard: record(.cardEdit(try ownCard(in: request).id, .restore))
        case .reorderCard: reorder(try ownCard(in: request), to: try request.read("index"))
        case .moveCard: record(.cardStep(try card(in: request).id, .moved(to: try request.read("level"))))
        case .chooseWording:
            let card = try card(in: request)
            let wording: OtherWording = try request.read("wording")
            var text = card.text
            if try request.read("use") {
                if wording.side == .front { text.front = wording.text } else { text.back = wording.text }
            }
            var patch = CardPatch(from: card.text, to: text)
            patch.dismissed = [wording]
            record(.cardEdit(card.id, .change(patch)))
        }
        return .null
    }

    mutating func add(_ cards: [CardText], to stack: ID<Stack>) {
        var position = replica.library.box(of: stack).slots.last?.position ?? 0
        for text in cards {
            position += Card.spacing
            record(.cardEdit(newID(), .add(to: stack, text, position: position)))
        }
    }

    /// Puts a card between its new neighbours. Only when there is no room there do the cards after it move too.
    private mutating func reorder(_ card: Card, to wanted: Int) {
        let others = replica.library.box(of: card.stack).slots.filter { $0.card != card.id }
        let index = min(max(wanted, 0), others.count)
        let before = index > 0 ? others[index - 1].position : (others.first?.position ?? 0) - 2 * Card.spacing
        let after = index < others.count ? others[index].position : before + 2 * Card.spacing
        var position = after - before > 1 ? before + (after - before) / 2 : before + Card.spacing / 2
        record(.cardEdit(card.id, .change(CardPatch(position: position))))
        for slot in others[index...] where slot.position <= position {
            position += Card.spacing / 2
            record(.cardEdit(slot.card, .change(CardPatch(position: position))))
        }
    }

    /// A card with where it stands. Only a card of an FSRS stack has a `stage`.
    func face(of card: Card) -> JSON { face(of: card, progress(of: card)) }

    func face(of card: Card, _ progress: CardProgress) -> JSON {
        var card = card
        card.earlier = .empty
        return card.json.adding(
            .fields([
                "level": progress.level.json, "isNew": (progress.startedOn == nil).json,
                "stage": progress.entry == nil ? .null : progress.stage.rawValue.json, "misses": progress.misses.json,
            ]))
    }

    func timetable(for card: Card) -> Timetable? {
        replica.library.shelf.stacks[card.stack].flatMap { $0.plan.scheduler == .fsrs ? Timetable($0.plan) : nil }
    }

    func progress(of card: Card) -> CardProgress {
        CardProgress(
            of: card, history: replica.library.histories[card.id], timetable: timetable(for: card),
            utcOffset: moment.utcOffset)
    }

    /// A card with its log, newest first, and under FSRS how well it is known.
    private mutating func details(of card: Card) throws(Invalid) -> JSON {
        let timetable = timetable(for: card)
        var progress = CardProgress()
        var log: [JSON] = []
        let history = replica.library.histories[card.id] ?? CardHistory()
        history.replay(with: card.earlier, utcOffset: moment.utcOffset) { doing in
            let from = progress.level
            progress.take(doing, timetable: timetable)
            guard doing.what != .skipped else { return }
            let rating: Rating? = if case .reviewed(let rating, _) = doing.what { rating } else { nil }
            log.append([
                "id": doing.order?.id.json ?? String(log.count).json, "at": doing.moment.now.json,
                "what": rating == nil ? "moved" : rating == .again ? "missed" : "passed", "rating": rating.json,
                "imported": (doing.order == nil).json, "from": from.json, "to": progress.level.json,
                "wait": progress.entry.map { Self.wait(from: $0, until: $0.dueOn) } ?? .null,
            ])
        }
        let stack = try replica.library.shelf.stack(card.stack)
        let due = DueDays(box: replica.library.box(of: stack.id), stack: stack, at: moment).day(of: card.id, progress)
        var memory = JSON.null
        if let timetable, let entry = progress.entry {
            let known = entry.card.memory
            let recall = timetable.model.recall(of: known, afterDays: moment.today.number - entry.reviewedOn.number)
            memory = [
                "recall": Int((recall * 100).rounded()).json, "difficulty": Int(known.difficulty.rounded()).json,
                "stability": Int64(min(known.stability, 36_500) * 86_400).json,
            ]
        }
        return face(of: card, progress).adding([
            "log": .array(log.reversed()), "dueIn": days(until: due), "memory": memory,
        ])
    }

    /// The seconds from a review until the card comes back: those of a short step, or else whole days.
    static func wait(from entry: Timetable.Entry, until due: Day) -> JSON {
        let milliseconds = entry.card.due.milliseconds - entry.card.reviewed.milliseconds
        let isShort = milliseconds < MemorySchedule.day
        return (isShort ? milliseconds / 1000 : Int64(due.number - entry.reviewedOn.number) * 86_400).json
    }

    func days(until due: Day?) -> JSON { (due.map { $0.number - moment.today.number }).json }
}
