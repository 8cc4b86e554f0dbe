import SwotRules

/// A collection's decks and note types. Older collections keep them as JSON in one row, and newer ones as tables.
struct AnkiCatalogue {
    /// The deck that a card is in until it is put in another.
    static let defaultDeck = "Default"
    private static let mostRows = 200_000

    let deckList: DeckList
    private(set) var noteTypes: [Int64: NoteType] = [:]

    init(_ database: AnkiDatabase) throws {
        deckList = try DeckList(database)
        if database.has("notetypes") { try readTables(database) } else { try readJSON(database) }
    }

    private mutating func readJSON(_ database: AnkiDatabase) throws {
        try database.each("models", in: "col", atMost: 1) { row in
            do {
                for (id, type) in try Self.members(row.bytes(0)) { noteTypes[id] = try Self.noteType(type) }
            } catch {
                throw AnkiDatabase.damaged("its decks and note types cannot be read")
            }
        }
    }

    static func members(_ bytes: [UInt8]) throws(Invalid) -> [(Int64, JSON)] {
        guard case .object(let members) = try JSON(received: bytes) else { throw .expected("an object") }
        return members.compactMap { key, value in Int64(key).map { ($0, value) } }
    }

    private static func noteType(_ json: JSON) throws -> NoteType {
        let type = NoteType(
            name: try json.read("name", or: ""), isCloze: (try? json.read("type", as: Int.self)) == 1,
            fields: try json.read("flds", as: [JSON].self).map { try $0.read("name") },
            css: (try? json.read("css")) ?? "")
        for template in try json.read("tmpls", as: [JSON].self) {
            try type.addTemplate(
                template.read("name", or: ""), front: template.read("qfmt"), back: template.read("afmt"))
        }
        return type
    }

    /// Templates are stored in the order of their key, which is the note type and then their position.
    private mutating func readTables(_ database: AnkiDatabase) throws {
        var fields: [Int64: [(position: Int64, name: String)]] = [:]
        try database.each("ntid, ord, name", in: "fields", atMost: Self.mostRows) { row in
            fields[row.number(0), default: []].append((row.number(1), row.text(2)))
        }
        try database.each("id, name, config", in: "notetypes", atMost: Self.mostRows) { row in
            let config = try Protobuf(row.bytes(2)[...])
            noteTypes[row.number(0)] = NoteType(
                name: row.text(1), isCloze: config.number(1) == 1,
                fields: fields[row.number(0), default: []].sorted { $0.position < $1.position }.map(\.name),
                css: config.text(3))
        }
        try database.each("ntid, name, config", in: "templates", atMost: Self.mostRows) { row in
            let config = try Protobuf(row.bytes(2)[...])
            noteTypes[row.number(0)]?.addTemplate(row.text(1), front: config.text(1), back: config.text(2))
        }
    }
}
