import CSQLite
import SwotRules

/// The SQLite database inside a package, unpacked to a temporary file and opened only to be read.
final class AnkiDatabase {
    struct Row {
        fileprivate let statement: OpaquePointer?

        func number(_ column: Int32) -> Int64 { sqlite3_column_int64(statement, column) }
        func bytes(_ column: Int32) -> [UInt8] { Array(buffer(column)) }
        func text(_ column: Int32) -> String { String(decoding: buffer(column), as: UTF8.self) }

        private func buffer(_ column: Int32) -> UnsafeRawBufferPointer {
            let start = sqlite3_column_blob(statement, column)
            return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
        }
    }

    private static let mostBytes = 2048 << 20
    private static let mostValueBytes: Int32 = 64 << 20

    private var connection: OpaquePointer?
    private var tables: Set<String> = []

    init(_ entry: String, in zip: ZipFile, isZstd: Bool) throws {
        // SQLite keeps its own descriptor, so the file lasts as long as the connection does and no longer.
        let file = try ScratchFile(isNamed: true)
        defer { withExtendedLifetime(file) {} }
        var isFirstPiece = true
        try zip.read(entry, isZstd: isZstd, atMost: Self.mostBytes) { piece in
            if isFirstPiece, piece.count >= 16 {
                guard piece.starts(with: "SQLite format 3".utf8) else { throw Self.damaged("it is not a database") }
            }
            isFirstPiece = isFirstPiece && piece.isEmpty
            try file.append(piece.bindMemory(to: UInt8.self))
        }
        let escaped = file.path.utf8.map { "%" + Hex.text(of: [$0]) }.joined()
        let flags = SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX
        guard sqlite3_open_v2("file:\(escaped)?immutable=1", &connection, flags, nil) == SQLITE_OK else {
            throw failure
        }
        try prepareForReading()
    }

    deinit { sqlite3_close(connection) }

    private func prepareForReading() throws {
        sqlite3_limit(connection, SQLITE_LIMIT_LENGTH, Self.mostValueBytes)
        // The schema names this collation, so it has to exist. Nothing here sorts or searches by it.
        sqlite3_create_collation(connection, "unicase", SQLITE_UTF8, nil) { _, _, _, _, _ in 0 }
        try run("PRAGMA trusted_schema = OFF") { _ in }
        try run("PRAGMA cell_size_check = ON") { _ in }
        // A view in a table's place could run for ever.
        try run("SELECT name FROM pragma_table_list WHERE type = 'table'") { tables.insert($0.text(0)) }
    }

    func has(_ table: String) -> Bool { tables.contains(table) }

    func each(_ columns: String, in table: String, atMost limit: Int, _ take: (Row) throws -> Void) throws {
        guard has(table) else { throw Self.damaged("it has no table of \(table)") }
        try run("SELECT count(*) FROM (SELECT 1 FROM \(table) LIMIT \(limit + 1))") { row in
            guard row.number(0) <= limit else {
                throw Invalid(.tooBig, "This package has more than \(limit) rows of \(table). Export it in parts.")
            }
        }
        try run("SELECT \(columns) FROM \(table) NOT INDEXED", take)
    }

    private func run(_ query: String, _ take: (Row) throws -> Void) throws {
        var statement: OpaquePointer?
        guard sqlite3_prepare_v2(connection, query, -1, &statement, nil) == SQLITE_OK else { throw failure }
        defer { sqlite3_finalize(statement) }
        while case let status = sqlite3_step(statement), status != SQLITE_DONE {
            guard status == SQLITE_ROW else { throw failure }
            try take(Row(statement: statement))
        }
    }

    private var failure: Invalid { Self.damaged(String(cString: sqlite3_errmsg(connection))) }

    static func damaged(_ cause: String) -> Invalid {
        Invalid(.damagedFile, "The collection in this Anki package is damaged: \(cause). Export it again.")
    }
}
