import SwotFormats
import SwotRules
import SwotStore

/// All of one account's data as files. It reads the database's own catalogue, so a new table is covered unasked.
///
/// A row is the account's if its `account_id` is, or in a table without one, its first reference to an account. So a
/// row of someone else's that merely names this account, such as their blocking it, is left out.
struct Export: Sendable {
    /// Work in hand, which says nothing about the learner, or which would say who has blocked them.
    private static let tablesLeftOut: Set = ["account_links", "provider_visits", "deliveries", "partings"]
    /// A report can hold what its maker can no longer see.
    private static let evidence: Set = ["accused_id", "accused_name", "subject", "excerpt", "picture"]
    /// Their rows belong to everyone whom they name.
    private static let sharedTables: Set = ["challenges"]
    private static let secretWords: Set = ["hash", "secret", "token"]
    private static let columnsOfJSON: Set = [
        "body", "answers", "tags", "calendar", "other_wordings", "interests", "outcome", "plan",
    ]
    private static let readMe = """
        This is everything that Swot's server holds about you, apart from your password and other secrets.

        cards.csv   Your cards. It opens in a spreadsheet, and Swot can import it.
        data/       One JSON file for each kind of record. Times are in UTC. A "day" is counted from 1 January 1970.
        files/      Your other pictures, if you have any.
        media/      The pictures and sounds on your cards, each named by the id that its cards give.

        """

    private var tables: [(table: StoredTable, rows: [[StoredValue]])] = []
    private let account: ID<Account>
    private let media: [ID<Media>]

    init(_ db: Transaction, of account: ID<Account>) throws {
        for table in try db.tables() where !Self.tablesLeftOut.contains(table.name) {
            let owners =
                table.name == "accounts" ? ["id"] : table.references.filter { $0.table == "accounts" }.map(\.column)
            guard let owner = owners.contains("account_id") ? "account_id" : owners.first else { continue }
            let sides = Self.sharedTables.contains(table.name) ? owners : [owner]
            tables.append((table, try sides.flatMap { try db.rows(of: table, where: $0, is: account) }))
        }
        self.account = account
        media = try db.all("SELECT id FROM media WHERE account_id = \(account) ORDER BY id") { try $0.next() }
    }

    /// Pictures and sounds are read one at a time, since together they may not fit in memory.
    func zip(from store: Store) async throws -> ScratchFile {
        let zip = try ZipBuilder()
        try await Lane.exports.run { for (path, bytes) in files { try zip.add(path, bytes: bytes) } }
        zip.add("cards.csv", file: try await CardExport(nil, of: account, in: store).table(namingStacks: true))
        for id in media {
            guard let bytes = try await store.bytes(ofMedia: id, of: account) else { continue }
            try zip.add("media/\(id).\(Self.suffix(of: bytes))", bytes: bytes, isPacked: false)
        }
        return try await Lane.exports.run(zip.finish)
    }

    var files: [(path: String, bytes: [UInt8])] {
        var files = [(path: "README.txt", bytes: Array(Self.readMe.utf8))]
        for (table, rows) in tables where !rows.isEmpty {
            let lines = rows.enumerated().map { index, row in
                let members = Swift.zip(table.columns, row).filter {
                    Self.secretWords.isDisjoint(with: $0.0.pieces(between: "_"))
                        && !(table.name == "reports" && Self.evidence.contains($0.0))
                }
                return JSON.object(
                    members.map { column, value in
                        guard case .bytes(let bytes) = value else { return (column, Self.json(value, in: column)) }
                        let path = "files/\(table.name)-\(index + 1)-\(column).\(Self.suffix(of: bytes))"
                        files.append((path, bytes))
                        return (column, path.json)
                    }
                ).text
            }
            files.append(("data/\(table.name).json", Array("[\n\(lines.joined(separator: ",\n"))\n]\n".utf8)))
        }
        return files
    }

    private static func json(_ value: StoredValue, in column: String) -> JSON {
        switch value {
        case .null, .bytes: .null
        case .integer(let number):
            column == "at" || column.hasSuffix("_at") || column == "device_time"
                ? Instant(milliseconds: number).json : .int(number)
        case .text(let text): (columnsOfJSON.contains(column) ? try? JSON(parsing: text) : nil) ?? .string(text)
        }
    }

    private static func suffix(of bytes: [UInt8]) -> String { MediaFormat(of: bytes)?.ending ?? "bin" }
}
