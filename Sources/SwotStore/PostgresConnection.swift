import CPostgres
import Glibc
import SwotRules

final class PostgresConnection: Connection {
    /// The type ids of `bigint`, `smallint` and `integer`.
    private static let integerTypes: Set<Oid> = [20, 21, 23]
    private static let bytesType: Oid = 17

    let handle: OpaquePointer?
    private let isAddressPlain: Bool
    /// The name under which each statement was prepared.
    private var statements: [String: String] = [:]

    private var openCursors = 0

    private(set) var rowsChanged = 0
    var cascades: Cascades?

    init(url: String) throws {
        isAddressPlain = PostgresAddress.isPlain(url)
        // The address comes last so that its own settings win.
        let settings = [
            ("connect_timeout", "10"), ("client_encoding", "UTF8"), ("application_name", "swot"),
            ("keepalives_idle", "10"), ("keepalives_interval", "5"), ("keepalives_count", "3"),
            ("tcp_user_timeout", "30000"), ("dbname", url),
        ]
        handle = Self.withCStrings(settings.map(\.0) + [nil]) { names in
            Self.withCStrings(settings.map(\.1) + [nil]) { PQconnectdbParams(names, $0, 1) }
        }
        try setUp()
    }

    deinit { PQfinish(handle) }

    private func setUp() throws {
        guard PQstatus(handle) == CONNECTION_OK else {
            if isAddressPlain { throw failure("Cannot reach PostgreSQL") }
            throw StoreError("Cannot reach PostgreSQL, and its URL may be at fault. " + PostgresAddress.advice)
        }
        statements = [:]
        // Fuller messages quote the rows, and would put learners' text in the log.
        PQsetErrorVerbosity(handle, PQERRORS_TERSE)
        let settings = """
            SET statement_timeout = '60s'; SET synchronous_commit = on; SET client_min_messages = error;
            SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
            SET tcp_user_timeout = 30000; SET cursor_tuple_fraction = 1
            """
        _ = try rows(of: PQexec(handle, settings))
    }

    func begin(forWriting: Bool) throws {
        // The lock gives PostgreSQL the one writer that SQLite has, so the same code is free of races on both.
        // A writer that falls silent is cut off, since every other server waits for it.
        let start =
            forWriting
            ? "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'; SELECT pg_advisory_xact_lock(1937207156)"
            : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        if (try? rows(of: PQexec(handle, start))) != nil { return }
        // The database may have restarted since this connection was last used.
        PQreset(handle)
        try setUp()
        _ = try rows(of: PQexec(handle, start))
    }

    func run(_ sql: SQL) throws -> [Row] {
        // PostgreSQL would answer this COMMIT by rolling back, and call that a success.
        guard sql.text != "COMMIT" || PQtransactionStatus(handle) != PQTRANS_INERROR else {
            throw StoreError("PostgreSQL: a statement failed, so the transaction cannot commit.")
        }
        guard !sql.values.isEmpty else { return try rows(of: PQexec(handle, sql.text)) }
        let name = try prepared(sql.text)
        // Files go as they are, and everything else as text.
        let values: [UnsafeMutablePointer<CChar>?] = sql.values.map { value in
            switch value {
            case .null: return nil
            case .integer(let number): return strdup(String(number))
            case .text(let text): return strdup(text)
            case .bytes(let bytes):
                return malloc(bytes.count + 1).flatMap { memcpy($0, bytes, bytes.count) }?.assumingMemoryBound(
                    to: CChar.self)
            }
        }
        defer { for value in values { free(value) } }
        let sizes: [Int32?] = sql.values.map { if case .bytes(let bytes) = $0 { Int32(bytes.count) } else { nil } }
        return try rows(
            of: PQexecPrepared(
                handle, name, Int32(values.count), values.map { UnsafePointer($0) }, sizes.map { $0 ?? 0 },
                sizes.map { $0 == nil ? 0 : 1 }, 0))
    }

    func stream(_ sql: SQL, while take: (Row) throws -> Bool) throws {
        let name = "rows\(openCursors)"
        _ = try run("\(SQL(stringLiteral: "DECLARE \(name) NO SCROLL CURSOR FOR")) \(sql)")
        openCursors += 1
        defer {
            openCursors -= 1
            PQclear(PQexec(handle, "CLOSE \(name)"))
        }
        // Each fetch is sized by the rows of the one before, since one row may be a film.
        var count = 4
        while true {
            let rows = try rows(of: PQexec(handle, "FETCH \(count) FROM \(name)"))
            guard try rows.allSatisfy(take), rows.count == count else { return }
            count = max(1, min(count * 4, 256, (1 << 20) / (rows.map(\.size).max() ?? 1)))
        }
    }

    private func prepared(_ text: String) throws -> String {
        if let name = statements[text] { return name }
        let name = "s\(statements.count)"
        _ = try rows(of: PQprepare(handle, name, text, 0, nil))
        statements[text] = name
        return name
    }

    private func rows(of result: OpaquePointer?) throws -> [Row] {
        defer { PQclear(result) }
        let status = PQresultStatus(result)
        guard status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK else {
            // The field `C` is the error's code, and 53100 is `disk_full`.
            let code = PQresultErrorField(result, Int32(UInt8(ascii: "C"))).map { String(cString: $0) }
            throw StoreError(failure("PostgreSQL").description, isDiskFull: code == "53100")
        }
        rowsChanged = Int(String(cString: PQcmdTuples(result))) ?? 0
        return (0..<PQntuples(result)).map { row in
            Row(
                (0..<PQnfields(result)).map { column in
                    guard PQgetisnull(result, row, column) == 0 else { return .null }
                    if PQftype(result, column) == Self.bytesType {
                        return Self.bytes(in: PQgetvalue(result, row, column))
                    }
                    let text = String(cString: PQgetvalue(result, row, column))
                    guard Self.integerTypes.contains(PQftype(result, column)), let number = Int64(text) else {
                        return .text(text)
                    }
                    return .integer(number)
                })
        }
    }

    private static func bytes(in text: UnsafePointer<CChar>) -> StoredValue {
        var count = 0
        let start = PQunescapeBytea(UnsafeRawPointer(text).assumingMemoryBound(to: UInt8.self), &count)
        defer { PQfreemem(start) }
        return .bytes(Array(UnsafeBufferPointer(start: start, count: count)))
    }

    private static func withCStrings<Value>(_ texts: [String?], _ use: ([UnsafePointer<CChar>?]) -> Value) -> Value {
        let copies = texts.map { $0.flatMap { strdup($0) } }
        defer { for copy in copies { free(copy) } }
        return use(copies.map { UnsafePointer($0) })
    }

    private func failure(_ context: String) -> StoreError {
        StoreError("\(context): \(String(cString: PQerrorMessage(handle)).trimmed)")
    }
}
