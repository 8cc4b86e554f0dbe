enum CardCall: String {
    case cards, card, addCards, editCard, deleteCard, restoreCard, reorderCard, moveCard, chooseWording
}

extension Desk {
    mutating func answer(_ call: CardCall, _ request: JSON) throws(Invalid) -> JSON {
        switch call {
        case .cards: return try cardList(request)
        case .card: return details(of: try card(in: request))
        case .addCards: add(try request.read("cards"), to: try stack(in: request).id)
        case .editCard:
            // `was` is the text that the editor opened with; another device may have changed the card since.
            let patch = CardPatch(from: try request.read("was"), to: try CardText(json: request))
            if patch != CardPatch() { record(.cardEdit(try card(in: request).id, .change(patch))) }
        case .deleteCard: record(.cardEdit(try card(in: request).id, .delete))
        case .restoreCard: record(.cardEdit(try card(in: request).id, .restore))
        case .reorderCard: reorder(try card(in: request), to: try request.read("index"))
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

    private mutating func cardList(_ request: JSON) throws(Invalid) -> JSON {
        let slots = replica.library.box(of: try stack(in: request).id).slots
        let level: Level? = try request.read("level")
        let search = try request.read("search", or: "").folded
        let limit = try request.read("limit", in: 1...1_000_000)
        var items: [JSON] = []
        var total = 0
        for (index, slot) in slots.enumerated() where level == nil || slot.progress.level == level {
            guard let card = replica.library.shelf.cards[slot.card] else { continue }
            let text = card.text
            guard search.isEmpty || ([text.front, text.back] + text.tags).contains(where: { $0.folded.holds(search) })
            else { continue }
            total += 1
            if total <= limit { items.append(face(of: card).adding(["index": index.json])) }
        }
        return ["items": .array(items), "total": total.json]
    }

    /// A card with its level.
    func face(of card: Card) -> JSON {
        let progress = replica.library.histories[card.id]?.progress ?? CardProgress()
        return card.json.adding(["level": progress.level.json, "isNew": (progress.startedOn == nil).json])
    }

    /// A card with its log, newest first.
    private func details(of card: Card) -> JSON {
        var progress = CardProgress()
        var log: [JSON] = []
        for event in replica.library.histories[card.id]?.standing ?? [] where event.step != .skipped {
            let from = progress.level
            progress.take(event)
            let what =
                if case .reviewed(let rating, _) = event.step { rating == .again ? "missed" : "passed" } else {
                    "moved"
                }
            log.append([
                "id": event.id.json, "at": event.at.json, "what": what.json, "from": from.json,
                "to": progress.level.json,
            ])
        }
        return face(of: card).adding(["log": .array(log.reversed())])
    }
}
