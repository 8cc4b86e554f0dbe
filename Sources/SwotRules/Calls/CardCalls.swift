extension StudyModule {
    mutating func card(card id: ID<Card>) throws(Invalid) -> CardDetails { try details(of: shelf.card(id)) }

    mutating func addCards(stack: ID<Stack>, cards: [CardText]) throws(Invalid) {
        try requireOwn(stack: stack)
        var position = lastPosition(in: stack)
        for text in cards {
            position += Card.spacing
            record(.cardEdit(newID(), .add(to: stack, text, position: position)))
        }
    }

    mutating func deleteCard(card id: ID<Card>) throws(Invalid) {
        try requireOwn(card: id)
        record(.cardEdit(id, .delete))
    }

    mutating func restoreCard(card id: ID<Card>) throws(Invalid) {
        try requireOwn(card: id)
        record(.cardEdit(id, .restore))
    }

    /// Puts a card between its new neighbours. Only when there is no room there do the cards after it move too.
    mutating func reorderCard(card id: ID<Card>, index wanted: Int) throws(Invalid) {
        try requireOwn(card: id)
        let stack = try shelf.card(id).stack
        let others = replica.data.box(of: stack).slots.filter { $0.card != id }
        let index = min(max(wanted, 0), others.count)
        let before = index > 0 ? others[index - 1].position : (others.first?.position ?? 0) - 2 * Card.spacing
        let after = index < others.count ? others[index].position : before + 2 * Card.spacing
        var position = after - before > 1 ? before + (after - before) / 2 : before + Card.spacing / 2
        record(.cardEdit(id, .change(CardPatch(position: position))))
        for slot in others[index...] where slot.position <= position {
            position += Card.spacing / 2
            record(.cardEdit(slot.card, .change(CardPatch(position: position))))
        }
    }

    mutating func moveCard(card id: ID<Card>, level: Level) throws(Invalid) {
        record(.cardStep(try shelf.card(id).id, .moved(to: level)))
    }

    /// Settles a wording that lost to another device's, by using it or by dismissing it.
    mutating func chooseWording(card id: ID<Card>, wording: OtherWording, use: Bool) throws(Invalid) {
        let old = try shelf.card(id).text
        var text = old
        if use {
            if wording.side == .front { text.front = wording.text } else { text.back = wording.text }
        }
        var patch = CardPatch(from: old, to: text)
        patch.dismissed = [wording]
        record(.cardEdit(id, .change(patch)))
    }
}
