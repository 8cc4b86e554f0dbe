import CSQLite
import SwotRules

/// The SQLite database inside a package, in version 11 of Anki's tables.
final class AnkiCollectionWriter {
    /// Days are counted from 04:00 UTC on 1 January 2000.
    static let created = Instant(milliseconds: 946_699_200_000)
    private static let tables = [
        "col": "crt mod scm ver dty usn ls conf:text models:text decks:text dconf:text tags:text",
        "notes": "guid:text mid mod usn tags:text flds:text sfld csum flags data:text",
        "cards": "nid did ord mod usn type queue due ivl factor reps lapses left odue odid flags data:text",
        "revlog": "cid usn ease ivl lastIvl factor time type",
    ]

    private let file: ScratchFile
    private var connection: OpaquePointer?
    private var inserts: [String: OpaquePointer] = [:]
    /// For each time that a row of the log has taken as its id, where to look for a free one.
    private var laterTimes: [Int64: Int64] = [:]

    init() throws {
        file = try ScratchFile(isNamed: true)
        guard sqlite3_open_v2(file.path, &connection, SQLITE_OPEN_READWRITE, nil) == SQLITE_OK else { throw failure }
        try run("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN")
        try run("CREATE TABLE graves (usn integer NOT NULL, oid integer NOT NULL, type integer NOT NULL)")
        for (table, list) in Self.tables {
            let columns = list.pieces(between: " ").map { $0.holds(":") ? $0.swapping(":", for: " ") : $0 + " integer" }
            try run("CREATE TABLE \(table) (id integer PRIMARY KEY\(columns.map { ", \($0) NOT NULL" }.joined()))")
            var insert: OpaquePointer?
            let marks = String(repeating: ", ?", count: columns.count)
            guard
                sqlite3_prepare_v2(connection, "INSERT INTO \(table) VALUES (?\(marks))", -1, &insert, nil) == SQLITE_OK
            else { throw failure }
            inserts[table] = insert
        }
    }

    deinit {
        for insert in inserts.values { sqlite3_finalize(insert) }
        sqlite3_close(connection)
    }

    /// Anki works out the checksum of the first field again when it imports a note.
    func addNote(
        id: Int64, guid: String, type: Int64, tags: String, fields: [String], sortField: String, changed: Instant
    ) throws {
        let texts = [tags, fields.joined(separator: "\u{1F}"), sortField].map(\.json)
        try insert(
            "notes",
            [.int(id), guid.json] + Self.numbers(type, changed.milliseconds / 1000, -1) + texts
                + [.int(0), .int(0), ""])
    }

    func addCard(id: Int64, note: Int64, ordinal: Int, deck: Int64, standing: CardStanding, changed: Instant) throws {
        try insert(
            "cards", Self.numbers(id, note, deck, Int64(ordinal), changed.milliseconds / 1000, -1) + standing.columns)
        for row in standing.log {
            let figures = [
                Int32(row.button), row.wait, row.lastWait, row.ease, row.milliseconds, Int32(row.kind.rawValue),
            ]
            try insert("revlog", Self.numbers(freeTime(from: row.time), id, -1) + figures.map { .int(Int64($0)) })
        }
    }

    /// A row's id is its time, which no other row may share.
    private func freeTime(from wanted: Int64) -> Int64 {
        var time = wanted
        while let later = laterTimes[time] { time = later }
        (laterTimes[time], laterTimes[wanted]) = (time + 1, time + 1)
        return time
    }

    func finish(noteTypes: [JSON], decks: DeckWriter, at now: Instant) throws -> ScratchFile {
        func byID(_ items: [JSON]) -> JSON { JSON.object(items.map { ($0["id"].text, $0) }).text.json }
        let settings: JSON = ["schedVer": .int(2), "sched2021": .bool(true), "creationOffset": .int(0)]
        try insert(
            "col",
            Self.numbers(1, Self.created.milliseconds / 1000, now.milliseconds, now.milliseconds, 11, 0, 0, 0)
                + [settings.text.json, byID(noteTypes), byID(decks.decks), byID(decks.presets), "{}"])
        try run("CREATE INDEX ix_cards_nid ON cards (nid); CREATE INDEX ix_revlog_cid ON revlog (cid); COMMIT")
        return file
    }

    private static func numbers(_ numbers: Int64...) -> [JSON] { numbers.map(JSON.int) }

    private func insert(_ table: String, _ values: [JSON]) throws {
        let insert = inserts[table]
        defer { sqlite3_reset(insert) }
        let copying = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        for (place, value) in zip(Int32(1)..., values) {
            if case .int(let number) = value { sqlite3_bind_int64(insert, place, number) }
            if case .string(let text) = value { sqlite3_bind_text(insert, place, text, -1, copying) }
        }
        guard sqlite3_step(insert) == SQLITE_DONE else { throw failure }
    }

    private func run(_ statements: String) throws {
        guard sqlite3_exec(connection, statements, nil, nil, nil) == SQLITE_OK else { throw failure }
    }

    private var failure: Invalid {
        Invalid(.noRoom, "Cannot write a collection: \(String(cString: sqlite3_errmsg(connection))).")
    }
}
