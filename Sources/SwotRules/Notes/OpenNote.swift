/// A card that is on the device, as the editor and the modes are given it.
struct HeldCard: JSONReadable {
    let id: String
    let text: CardText
    let frontLanguage: String
    let backLanguage: String
    let isDeleted: Bool
    /// The two parts of its origin, or nothing and -1.
    let note: String
    let number: Int
    /// What the learner has said of their own wordings, oldest first.
    let wordings: [JudgedWording]

    init(json: JSON) throws(Invalid) {
        (id, wordings) = (try json.read("id"), try json.read("wordings", or: []))
        text = CardText(
            storedFront: try json.read("front"), back: try json.read("back"), tags: try json.read("tags", or: []),
            isRich: try json.read("rich", or: false))
        frontLanguage = try json.read("frontLanguage", or: "")
        backLanguage = try json.read("backLanguage", or: "")
        isDeleted = try json.read("deleted", or: false)
        let origin = try json.read("origin", or: "").pieces(between: "/")
        note = origin.dropLast().joined(separator: "/")
        number = origin.last.flatMap { UInt16($0) }.map { Int($0) } ?? -1
    }
}

/// The note behind some cards, while it is being edited.
///
/// Notes are not stored. One is worked out from its cards, and is trusted only if it makes those very cards again.
/// Otherwise, as with a card from one of Anki's templates, the card is edited alone, so that nothing else is harmed.
struct OpenNote {
    private let note: Note
    /// Card number 1 comes first.
    private let cards: [HeldCard]
    private let isAlone: Bool
    /// The highest number in an origin. A deleted card keeps its own, since it may be brought back.
    private let lastNumber: Int

    /// Takes the card that was opened and then its siblings, or none for a new note.
    init(_ siblings: [HeldCard]) {
        lastNumber = siblings.reduce(-1) { max($0, $1.number) }
        let others = siblings.dropFirst().filter { !$0.isDeleted }.sorted { ($0.number, $0.id) < ($1.number, $1.id) }
        let family = Array(siblings.prefix(1)) + others
        guard let first = family.first else {
            (note, cards, isAlone) = (Note(), [], false)
            return
        }
        var simple = Note(first.text)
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
            (note, cards, isAlone) = (Note(first.text), [first], true)
        }
    }

    private static func makes(_ note: Note, _ family: [HeldCard]) -> Bool {
        guard let made = try? note.cards(), made.count == family.count else { return false }
        return made.allSatisfy { card in
            guard family.indices.contains(card.number - 1) else { return false }
            let held = family[card.number - 1].text
            return card.text.back == held.back && card.text.front == held.front.swapping(">[...]<", for: ">[…]<")
        }
    }

    var json: JSON { ["note": note.json, "isAlone": isAlone.json] }

    /// What must be added, changed and deleted to save an edit. `name` is for a note that has none and needs one.
    func changes(for edited: Note, name: String) throws(Invalid) -> JSON {
        try requireDescriptions(in: edited)
        let isReworded = cards.isEmpty || (edited.kind, edited.front, edited.back) != (note.kind, note.front, note.back)
        let made =
            isReworded ? try edited.cards() : cards.indices.map { Note.Made(number: $0 + 1, text: cards[$0].text) }
        let known = cards.first?.note ?? ""
        var number = lastNumber
        func newOrigin() -> JSON {
            guard !known.isEmpty || made.count > 1 else { return [:] }
            number += 1
            return ["origin": ((known.isEmpty ? name : known) + "/" + String(number)).json]
        }
        let entries = made.map { card -> JSON in
            guard cards.indices.contains(card.number - 1) else { return card.text.json.adding(newOrigin()) }
            let held = cards[card.number - 1]
            var text = card.text
            text.tags = edited.tags == note.tags ? held.text.tags : edited.tags
            return text.json.adding(["card": held.id.json, "was": held.text.json]).adding(
                known.isEmpty ? newOrigin() : [:])
        }
        let removed = cards.indices.filter { place in !made.contains { $0.number == place + 1 } }
        return ["cards": .array(entries), "removed": .array(removed.map { ["card": cards[$0].id.json] })]
    }

    /// A picture that came without a description may stay so.
    private func requireDescriptions(in edited: Note) throws(Invalid) {
        for piece in MarkupPiece.all(in: edited.front + edited.back) where piece.name == "img" {
            guard piece.attribute("alt").trimmed.isEmpty, !(note.front + note.back).holds(piece.attribute("src")) else {
                continue
            }
            throw Invalid("noDescription", "Describe the picture in a few words, for anyone who cannot see it.")
        }
    }
}
