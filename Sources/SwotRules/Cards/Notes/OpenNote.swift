/// The note behind some cards, while it is being edited.
///
/// Notes are not stored. One is worked out from its cards, and is trusted only if it makes those very cards again.
/// Otherwise, as with a card from one of Anki's templates, the card is edited alone, so that nothing else is harmed.
struct OpenNote: AutoWritable {
    let note: CardNote
    /// Card number 1 comes first.
    private let cards: [HeldCard]
    let isAlone: Bool
    /// The highest number in an origin. A deleted card keeps its own, since it may be brought back.
    private let lastNumber: Int

    /// Takes the card that was opened and then its siblings, or none for a new note.
    init(_ siblings: [HeldCard]) {
        lastNumber = siblings.reduce(-1) { max($0, $1.number) }
        let others = siblings.dropFirst().filter { !$0.isDeleted }.sorted { ($0.number, $0.id) < ($1.number, $1.id) }
        let family = Array(siblings.prefix(1)) + others
        guard let first = family.first else {
            (note, cards, isAlone) = (CardNote(), [], false)
            return
        }
        var simple = CardNote(first.text)
        if family.count == 1, !first.text.hasGap {
            (note, cards, isAlone) = (simple, family, false)
            return
        }
        simple.kind = .bothWays
        let mirror = family[family.count - 1].text
        if family.count == 2, mirror.front == first.text.back, mirror.back == first.text.front,
            mirror.isRich == first.text.isRich
        {
            (note, cards, isAlone) = (simple, family, false)
        } else if let guess = Gaps.note(behind: family.map { $0.text }), Self.makes(guess, family) {
            (note, cards, isAlone) = (guess, family, false)
        } else {
            (note, cards, isAlone) = (CardNote(first.text), [first], true)
        }
    }

    private static func makes(_ note: CardNote, _ family: [HeldCard]) -> Bool {
        guard let made = try? note.cards(), made.count == family.count else { return false }
        return made.allSatisfy { card in
            guard family.indices.contains(card.number - 1) else { return false }
            let held = family[card.number - 1].text
            return card.text.back == held.back && card.text.front == held.front.swapping(">[...]<", for: ">[…]<")
        }
    }

    /// What must be added, changed and deleted to save an edit. `name` is for a note that has none and needs one.
    func changes(for edited: CardNote, name: String) throws(Invalid) -> NoteChanges {
        try requireDescriptions(in: edited)
        let isReworded = cards.isEmpty || (edited.kind, edited.front, edited.back) != (note.kind, note.front, note.back)
        let made =
            isReworded ? try edited.cards() : cards.indices.map { CardNote.Made(number: $0 + 1, text: cards[$0].text) }
        let known = cards.first?.note ?? ""
        var number = lastNumber
        func newOrigin() -> String? {
            guard !known.isEmpty || made.count > 1 else { return nil }
            number += 1
            return (known.isEmpty ? name : known) + "/" + String(number)
        }
        let saved = made.map { card -> NoteChanges.Saved in
            guard cards.indices.contains(card.number - 1) else { return .init(text: card.text, origin: newOrigin()) }
            let held = cards[card.number - 1]
            var text = card.text
            text.tags = edited.tags == note.tags ? held.tags : edited.tags
            return .init(text: text, card: held.id, was: held.text, origin: known.isEmpty ? newOrigin() : nil)
        }
        let removed = cards.indices.filter { place in !made.contains { $0.number == place + 1 } }
        return NoteChanges(cards: saved, removed: removed.map { .init(card: cards[$0].id) })
    }

    /// A picture that came without a description may stay so.
    private func requireDescriptions(in edited: CardNote) throws(Invalid) {
        for piece in MarkupPiece.all(in: edited.front + edited.back) where piece.name == "img" {
            guard piece.attribute("alt").trimmed.isEmpty, !(note.front + note.back).holds(piece.attribute("src")) else {
                continue
            }
            throw Invalid(.noDescription, "Describe the picture in a few words, for anyone who cannot see it.")
        }
    }
}
