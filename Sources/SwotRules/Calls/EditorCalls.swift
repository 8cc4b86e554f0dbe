// What the editor needs from the learner's cards. Its other rules are in ``CardModule``, which loads later.
extension StudyModule {
    /// The card, and then the others in its stack that were made from the same note, deleted ones included.
    func siblings(card id: ID<Card>) throws(Invalid) -> [HeldCard] {
        let card = try shelf.card(id)
        var found = [HeldCard(card)]
        let start = card.noteName + "/"
        for other in shelf.cards.values where other.stack == card.stack && other.id != id {
            if other.origin.opens(with: start) { found.append(HeldCard(other)) }
        }
        return found
    }

    /// Adds, changes and deletes the cards of one note, or does none of it.
    mutating func saveNote(stack: ID<Stack>, _ changes: NoteChanges) throws(Invalid) {
        try requireOwn(stack: stack)
        var position = lastPosition(in: stack)
        var edits: [Event.Kind] = []
        for entry in changes.cards {
            let id: ID<Card>
            var patch = CardPatch()
            if let card = entry.card {
                id = try ownCard(named: card)
                guard let was = entry.was else { throw .missing("was") }
                patch = CardPatch(from: was, to: entry.text)
            } else {
                id = newID()
                position += Card.spacing
                edits.append(.cardEdit(id, .add(to: stack, entry.text, position: position)))
            }
            patch.origin = entry.origin
            if !patch.json.isEmpty { edits.append(.cardEdit(id, .change(patch))) }
        }
        for entry in changes.removed { edits.append(.cardEdit(try ownCard(named: entry.card), .delete)) }
        for edit in edits { record(edit) }
    }

    private func ownCard(named name: String) throws(Invalid) -> ID<Card> {
        let id = try ID<Card>(json: name.json)
        try requireOwn(card: id)
        return id
    }
}
