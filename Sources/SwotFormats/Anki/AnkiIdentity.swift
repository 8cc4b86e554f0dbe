import SwotRules

/// How a card is known again, in a file from Anki or in one that Swot exported.
package enum AnkiIdentity {
    private static let ownMark = "swot:"

    /// An exported card is a note of its own, whose GUID is `swot:ID`, and then `:ORIGIN` if it has one.
    static func guid(of card: Card) -> String {
        ownMark + card.id.description + (card.origin.isEmpty ? "" : ":" + card.origin)
    }

    /// The origin that a card which was written in Swot takes in another account.
    package static func origin(ofWritten id: ID<Card>) -> String { "\(id)/0" }

    static func read(_ card: AnkiCard) -> (origin: String, exportedAs: ID<Card>?) {
        let guid = card.note.guid.printable
        if card.ordinal == 0, guid.utf8.starts(with: ownMark.utf8), case let rest = Markup(guid.utf8.dropFirst(5)),
            let id = ID<Card>(rest.prefix(36).text)
        {
            let origin = rest.dropFirst(37).text
            return (origin.isEmpty || origin.utf8.count > 190 ? Self.origin(ofWritten: id) : origin, id)
        }
        // Without a GUID, Anki too knows a note by its first field.
        var note = guid.isEmpty ? Fingerprint(card.deck, card.note[0].text).text : guid
        if note.utf8.count > 50 { note = Fingerprint(note).text }
        if note.utf8.contains(UInt8(ascii: "/")) { note = note.swapping("/", for: "%2F") }
        return (note + "/" + String(card.ordinal), nil)
    }
}
