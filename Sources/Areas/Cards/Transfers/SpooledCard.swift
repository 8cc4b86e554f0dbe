import SwotRules

/// A card that has been read and is waiting on disk to be saved, with its parts as the database takes them.
struct SpooledCard: Sendable {
    /// How a card that the account has already was recognised.
    enum Match: Int64 {
        case new
        /// It is new, and the account has others of its note.
        case sibling
        case byOrigin
        /// The file was exported from this very card.
        case byID
        /// The learner deleted it, or wants it as it is.
        case leftAlone
    }

    let id: String
    let match: Match
    let deck: Int
    let order: Int
    let mark: ImportMark
    let isRich: Bool
    let lacksMedia: Bool
    let reviewCount: Int
    let ordinal: Int
    /// In milliseconds, or 0 if the file does not say.
    let addedAt: Int64
    /// Empty if it is the card's own id.
    let noteID: String
    /// Empty for the basic type.
    let type: String
    let guid: String
    /// JSON.
    let fields: String
    /// JSON, or empty.
    let files: String
    let origin: String
    /// JSON.
    let tags: String
    /// JSON, or empty.
    let earlier: String

    var note: Note {
        get throws {
            var note = Note(
                id: try ID(json: (noteID.isEmpty ? id : noteID).json), type: ID(type) ?? .basic,
                fields: try [String](json: JSON(parsing: fields)), isRich: isRich,
                tags: try [String](json: JSON(parsing: tags)))
            note.guid = guid
            if !files.isEmpty { note.files = try [NamedFile](json: JSON(parsing: files)) }
            return note
        }
    }

    /// Whether the account has this very card.
    var isKnown: Bool { match != .new && match != .sibling }

    func write(to bytes: inout [UInt8]) {
        func put(_ number: Int64) { withUnsafeBytes(of: number) { bytes.append(contentsOf: $0) } }
        func put(_ text: String) {
            var text = text
            put(Int64(text.utf8.count))
            text.withUTF8 { bytes.append(contentsOf: $0) }
        }
        put(id)
        for number in [match.rawValue, Int64(deck), Int64(order), mark.number, isRich ? 1 : 0, lacksMedia ? 1 : 0] {
            put(number)
        }
        put(Int64(reviewCount))
        put(Int64(ordinal))
        put(addedAt)
        for text in [noteID, type, guid, fields, files, origin, tags, earlier] { put(text) }
    }

    /// Reads what `write` wrote, in the same run of the program.
    static func all(in bytes: UnsafeRawBufferPointer) -> [SpooledCard] {
        var (cards, place): ([SpooledCard], Int) = ([], 0)
        func number() -> Int {
            defer { place += 8 }
            return Int(bytes.loadUnaligned(fromByteOffset: place, as: Int64.self))
        }
        func text() -> String {
            let count = number()
            defer { place += count }
            return String(decoding: UnsafeRawBufferPointer(rebasing: bytes[place..<place + count]), as: UTF8.self)
        }
        while place < bytes.count {
            cards.append(
                SpooledCard(
                    id: text(), match: Match(rawValue: Int64(number())) ?? .new, deck: number(), order: number(),
                    mark: ImportMark(number: Int64(number())), isRich: number() == 1, lacksMedia: number() == 1,
                    reviewCount: number(), ordinal: number(), addedAt: Int64(number()), noteID: text(), type: text(),
                    guid: text(), fields: text(), files: text(), origin: text(), tags: text(), earlier: text()))
        }
        return cards
    }
}
