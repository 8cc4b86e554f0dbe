import SwotFormats
import SwotRules
import SwotStore

/// All of one account's data as files. It reads the database's own catalogue, so a new table is covered unasked.
///
/// A row is the account's if its `account_id` is, or in a table without one, its first reference to an account. So a
/// row of someone else's that merely names this account, such as their blocking it, is left out.
struct Export: Sendable {
    /// Work in hand, which says nothing about the learner.
    private static let tablesLeftOut: Set = ["account_links", "provider_visits", "deliveries"]
    /// Their rows belong to everyone whom they name.
    private static let sharedTables: Set = ["challenges"]
    private static let secretWords: Set = ["hash", "secret", "token"]
    private static let columnsOfJSON: Set = ["body", "answers", "tags", "calendar", "other_wordings", "interests"]
    private static let readMe = """
        This is everything that Swot's server holds about you, apart from your password and other secrets.

        cards.csv   Your cards. It opens in a spreadsheet, and Swot can import it.
        data/       One JSON file for each kind of record. Times are in UTC. A "day" is counted from 1 January 1970.
        files/      Your pictures, if you have any.

        """

    private var tables: [(table: StoredTable, rows: [[StoredValue]])] = []
    private let cards: [[String]]

    init(_ db: Transaction, of account: ID<Account>) throws {
        for table in try db.tables() where !Self.tablesLeftOut.contains(table.name) {
            let owners =
                table.name == "accounts" ? ["id"] : table.references.filter { $0.table == "accounts" }.map(\.column)
            guard let owner = owners.contains("account_id") ? "account_id" : owners.first else { continue }
            let sides = Self.sharedTables.contains(table.name) ? owners : [owner]
            tables.append((table, try sides.flatMap { try db.rows(of: table, where: $0, is: account) }))
        }
        cards = try db.all(
            """
            SELECT front, back, cards.tags, title FROM cards JOIN stacks ON stacks.id = stack_id
            WHERE cards.account_id = \(account) AND cards.deleted = 0 ORDER BY stacks.added_at, stack_id, position
            """
        ) { [try $0.next(), try $0.next(), try $0.nextJSON([String].self).joined(separator: ", "), try $0.next()] }
    }

    var files: [(path: String, bytes: [UInt8])] {
        var files = [
            (path: "README.txt", bytes: Array(Self.readMe.utf8)),
            ("cards.csv", CSV.bytes([["Front", "Back", "Tags", "Stack"]] + cards)),
        ]
        for (table, rows) in tables where !rows.isEmpty {
            let lines = rows.enumerated().map { index, row in
                let members = Swift.zip(table.columns, row).filter {
                    Self.secretWords.isDisjoint(with: $0.0.pieces(between: "_"))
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

    func zip() throws -> [UInt8] { try CoursePackage.zip(files) }

    private static func json(_ value: StoredValue, in column: String) -> JSON {
        switch value {
        case .null, .bytes: .null
        case .integer(let number):
            column == "at" || column.hasSuffix("_at") || column == "device_time"
                ? Instant(milliseconds: number).json : .int(number)
        case .text(let text): (columnsOfJSON.contains(column) ? try? JSON(parsing: text) : nil) ?? .string(text)
        }
    }

    private static func suffix(of bytes: [UInt8]) -> String {
        if bytes.starts(with: [0xFF, 0xD8]) { return "jpg" }
        if bytes.dropFirst().starts(with: "PNG".utf8) { return "png" }
        return bytes.dropFirst(8).starts(with: "WEBP".utf8) ? "webp" : "bin"
    }
}
