import SwotRules

/// A collection's decks and note types. Older collections keep them as JSON in one row, and newer ones as tables.
struct AnkiCatalogue {
    /// The deck that a card is in until it is put in another.
    static let defaultDeck = "Default"
    private static let mostRows = 200_000

    let deckList: DeckList
    private(set) var noteTypes: [Int64: CardLayout] = [:]

    init(_ database: AnkiDatabase) throws {
        deckList = try DeckList(database)
        if database.has("notetypes") { try readTables(database) } else { try readJSON(database) }
    }

    private mutating func readJSON(_ database: AnkiDatabase) throws {
        try database.each("models", in: "col", atMost: 1) { row in
            do {
                for (id, type) in try Self.members(row.bytes(0)) { try add(type, id: id) }
            } catch {
                throw AnkiDatabase.damaged("its decks and note types cannot be read")
            }
        }
    }

    static func members(_ bytes: [UInt8]) throws(Invalid) -> [(Int64, JSON)] {
        guard case .object(let members) = try JSON(received: bytes) else { throw .expected("an object") }
        return members.compactMap { key, value in Int64(key).map { ($0, value) } }
    }

    /// The cards of a type that is past a limit are left out, and counted.
    private mutating func add(_ json: JSON, id: Int64) throws {
        let type = try AnkiNoteType.read(json, id: id)
        if (try? type.check()) != nil { noteTypes[id] = CardLayout(type) }
    }

    private mutating func readTables(_ database: AnkiDatabase) throws {
        func parts(in table: String, _ json: (String, Protobuf) -> JSON) throws -> [Int64: [JSON]] {
            var found: [Int64: [(position: Int64, json: JSON)]] = [:]
            try database.each("ntid, ord, name, config", in: table, atMost: Self.mostRows) { row in
                let part = json(row.text(2), try Protobuf(row.bytes(3)[...]))
                found[row.number(0), default: []].append((row.number(1), part))
            }
            return found.mapValues { $0.sorted { $0.position < $1.position }.map(\.json) }
        }
        let fields = try parts(in: "fields", AnkiNoteType.json(field:config:))
        let templates = try parts(in: "templates", AnkiNoteType.json(template:config:))
        try database.each("id, name, mtime_secs, config", in: "notetypes", atMost: Self.mostRows) { row in
            let id = row.number(0)
            let json = AnkiNoteType.json(
                name: row.text(1), changed: row.number(2), config: try Protobuf(row.bytes(3)[...]),
                fields: fields[id] ?? [], templates: templates[id] ?? [])
            try add(json, id: id)
        }
    }
}
