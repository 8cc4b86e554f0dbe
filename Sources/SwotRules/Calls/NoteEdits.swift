/// The cards that an edit adds to a note, and those that it takes away.
struct CardTurnover {
    let added: [Int]
    let removed: [Card]

    /// A card that the learner has deleted is not made again by an edit of something else.
    init(of family: [Card], from before: [Int], to after: [Int]) {
        added = after.filter { ordinal in
            !before.contains(ordinal) && !family.contains { $0.ordinal == ordinal && !$0.isDeleted }
        }
        removed = family.filter { !$0.isDeleted && before.contains($0.ordinal) && !after.contains($0.ordinal) }
    }
}

extension StudyModule {
    /// The event that changes a card's note, for all of its cards, or `nil` when nothing would change.
    func noteEdit(of card: Card, to note: Note) -> Event.Kind? {
        Self.edit(NotePatch(from: card.note, to: note), of: [card] + shelf.siblings(of: card))
    }

    /// The same for many cards, with the events that would take them back. A note is changed once.
    func noteEdits(_ changes: [(card: Card, note: Note)]) -> [(made: Event.Kind, undo: Event.Kind)] {
        var wanted: [ID<Note>: Note] = [:]
        for (card, note) in changes { wanted[card.note.id] = note }
        return shelf.families { wanted[$0.id] != nil }.compactMap { family in
            let old = family[0].note
            guard let new = wanted[old.id], let made = Self.edit(NotePatch(from: old, to: new), of: family),
                let undo = Self.edit(NotePatch(from: new, to: old), of: family)
            else { return nil }
            return (made, undo)
        }
    }

    /// It is made through a card that is not deleted, which the server would otherwise bring back.
    static func edit(_ patch: NotePatch, of family: [Card]) -> Event.Kind? {
        guard !patch.isEmpty else { return nil }
        let named = (family.first { !$0.isDeleted } ?? family[0]).id
        var patch = patch
        patch.siblings = family.map { $0.id }.filter { $0 != named }
        return .cardEdit(named, .note(patch))
    }

    /// Adds and deletes cards. One that had been deleted comes back with its history.
    mutating func record(
        _ turnover: CardTurnover, of note: Note, beside family: [Card], in stack: ID<Stack>, after position: inout Int64
    ) {
        for ordinal in turnover.added {
            if let old = family.first(where: { $0.ordinal == ordinal }) {
                record(.cardEdit(old.id, .restore))
                continue
            }
            var id = note.idOfCard(ordinal)
            if family.isEmpty, ordinal == turnover.added[0] { id = ID(high: note.id.high, low: note.id.low) }
            if shelf.cards[id] != nil { id = newID() }
            position += Card.spacing
            record(.cardEdit(id, .add(to: stack, note, ordinal: ordinal, position: position)))
        }
        for card in turnover.removed { record(.cardEdit(card.id, .delete)) }
    }
}
