import SwotRules

/// How a card is known again, in a file from Anki or in one that Swot exported.
package enum AnkiIdentity {
    private static let ownMark = "swot:"

    /// A note that Anki has never seen is `swot:ID`, and then `:ORIGIN` if it is one card that came from a file.
    static func guid(of note: Note, origin: String) -> String {
        guard note.guid.isEmpty else { return note.guid }
        return ownMark + note.id.description + (origin.isEmpty || note.type != .basic ? "" : ":" + origin)
    }

    /// The origin that a card which was written in Swot takes in another account.
    package static func origin(ofWritten id: ID<Note>, ordinal: Int) -> String { "\(id)/\(ordinal)" }

    static func read(_ card: AnkiCard) -> (origin: String, exportedAs: ID<Note>?) {
        // Without a GUID, Anki too knows a note by its first field.
        let guid = card.note.guid.isEmpty ? Fingerprint(card.deck, card.note[0].text).text : card.note.guid.printable
        return read(guid: guid, ordinal: card.ordinal)
    }

    package static func read(guid: String, ordinal: Int) -> (origin: String, exportedAs: ID<Note>?) {
        if guid.utf8.starts(with: ownMark.utf8), case let rest = Markup(guid.utf8.dropFirst(5)),
            let id = ID<Note>(rest.prefix(36).text)
        {
            let origin = rest.dropFirst(37).text
            let isOwn = origin.isEmpty || origin.utf8.count > 190 || ordinal > 0
            return (isOwn ? Self.origin(ofWritten: id, ordinal: ordinal) : origin, id)
        }
        var note = guid.utf8.count > 50 ? Fingerprint(guid).text : guid
        if note.utf8.contains(UInt8(ascii: "/")) { note = note.swapping("/", for: "%2F") }
        return (note + "/" + String(ordinal), nil)
    }
}
