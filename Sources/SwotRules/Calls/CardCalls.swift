struct RewordedCard: AutoReadable {
    let card: ID<Card>
    let after: CardText
}

/// A wording that lost to another device's.
struct OfferedWording: AutoWritable {
    /// What `chooseWording` needs.
    let wording: OtherWording
    /// Unless it is simply this card's front or back, the name of its field.
    let field: String?
    let side: Side?
    let markup: String
}

extension StudyModule {
    mutating func card(card id: ID<Card>) throws(Invalid) -> CardDetails { try details(of: shelf.card(id)) }

    mutating func addCards(stack: ID<Stack>, cards: [CardText]) throws(Invalid) {
        try requireOwn(stack: stack)
        var position = lastPosition(in: stack)
        for text in cards {
            let (id, type): (ID<Card>, NoteType?) = (newID(), text.impliedType)
            if let type, shelf.types[type.id] == nil { record(.typeEdit(type.id, .add(type))) }
            position += Card.spacing
            record(.cardEdit(id, .add(to: stack, text.note(of: id, type: type), ordinal: 0, position: position)))
        }
    }

    /// Gives cards the sides and tags that a newer version of their table has.
    mutating func rewordCards(cards: [RewordedCard]) throws(Invalid) {
        var changes: [(card: Card, note: Note)] = []
        for reworded in cards {
            try requireOwn(card: reworded.card)
            let card = try shelf.card(reworded.card)
            guard let sides = shelf.layout(of: card.note.type).sideFields(of: card.ordinal) else { continue }
            let (text, old) = (reworded.after, shelf.text(of: card))
            var patch = CardPatch(tags: text.tags, isRich: text.isRich)
            if text.front != old.front || text.isRich != old.isRich { patch.front = text.front }
            if text.back != old.back || text.isRich != old.isRich { patch.back = text.back }
            var note = card.note
            patch.notePatch(sides: sides).fill(&note)
            changes.append((card, note))
        }
        for edit in noteEdits(changes) { record(edit.made) }
    }

    /// How a card looks, if its type has a look of its own.
    func cardFace(card id: ID<Card>) throws(Invalid) -> CardFace? {
        let card = try shelf.card(id)
        let layout = shelf.layout(of: card.note.type)
        return CardFace(card.note, ordinal: card.ordinal, deck: shelf.deck(of: card.stack), layout: layout)
    }

    /// What a card's template asks to have typed before it is turned.
    func typedAnswer(card id: ID<Card>) throws(Invalid) -> String? {
        let card = try shelf.card(id)
        return shelf.layout(of: card.note.type).typedAnswer(of: card.note, ordinal: card.ordinal)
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

    func otherWordings(card id: ID<Card>) throws(Invalid) -> [OfferedWording] {
        let card = try shelf.card(id)
        let layout = shelf.layout(of: card.note.type)
        let sides = layout.templates(for: card.ordinal).fields
        return card.note.otherWordings.map { wording in
            var note = card.note
            note[wording.field] = wording.text
            let side: Side? = wording.field == sides?.front ? .front : wording.field == sides?.back ? .back : nil
            let name = wording.field < layout.type.fields.count ? layout.type.fields[wording.field] : ""
            let markup = layout.markup(note.html(ofField: wording.field), of: note).text
            return OfferedWording(wording: wording, field: side == nil ? name : nil, side: side, markup: markup)
        }
    }

    /// Settles a wording that lost to another device's, by using it or by dismissing it.
    mutating func chooseWording(card id: ID<Card>, wording: OtherWording, use: Bool) throws(Invalid) {
        let card = try shelf.card(id)
        let (family, layout) = ([card] + shelf.siblings(of: card), shelf.layout(of: card.note.type))
        var note = card.note
        if use { note[wording.field] = wording.text }
        var patch = NotePatch(from: card.note, to: note)
        patch.dismissed = [wording]
        if let edit = Self.edit(patch, of: family) { record(edit) }
        // The wording may have other gaps.
        let ordinals = layout.ordinals(of: note)
        guard patch.rewords, !ordinals.isEmpty else { return }
        let turnover = CardTurnover(of: family, from: layout.ordinals(of: card.note), to: ordinals)
        var position = lastPosition(in: card.stack)
        patch.fill(&note)
        record(turnover, of: note, beside: family, in: card.stack, after: &position)
    }
}
