/// A table as the database itself describes it, for work that must cover tables it has never heard of.
public struct StoredTable: Sendable {
    public let name: String
    public let columns: [String]
    /// Its foreign keys, in the order of the columns.
    public let references: [(column: String, table: String)]

    var columnList: String { columns.map { "\"\($0)\"" }.joined(separator: ", ") }
}

extension Transaction {
    public func tables() throws -> [StoredTable] {
        let columnsQuery: SQL =
            isSQLite
            ? """
            SELECT t.name, c.name, k."table" FROM sqlite_schema t JOIN pragma_table_info(t.name) c
            LEFT JOIN pragma_foreign_key_list(t.name) k ON k."from" = c.name
            WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY c.cid
            """
            : """
            SELECT t.relname, c.attname, other.relname FROM pg_class t JOIN pg_attribute c ON c.attrelid = t.oid
            LEFT JOIN pg_constraint k ON k.conrelid = t.oid AND k.contype = 'f' AND c.attnum = ANY (k.conkey)
            LEFT JOIN pg_class other ON other.oid = k.confrelid
            WHERE t.relkind = 'r' AND t.relnamespace = current_schema()::regnamespace AND c.attnum > 0
                AND NOT c.attisdropped
            ORDER BY c.attnum
            """
        let found: [(table: String, column: String, target: String?)] = try all(columnsQuery) {
            (try $0.next(), try $0.next(), try $0.next())
        }
        return Dictionary(grouping: found, by: \.table).sorted { $0.key < $1.key }.map { name, rows in
            var seen: Set<String> = []
            return StoredTable(
                name: name, columns: rows.map(\.column).filter { seen.insert($0).inserted },
                references: rows.compactMap { row in row.target.map { (row.column, $0) } })
        }
    }

    public func bytesOnDisk() throws -> Int {
        try value(
            isSQLite
                ? "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                : "SELECT pg_database_size(current_database())") ?? 0
    }

    /// Takes each row in which one of the table's own columns holds a value. It has a value for each of `table.columns`.
    public func eachRow(
        of table: StoredTable, where column: String, is value: some Storable, _ take: ([StoredValue]) throws -> Void
    ) throws {
        guard table.columns.contains(column) else { throw StoreError("\(table.name) has no column \(column).") }
        let start = SQL(stringLiteral: "SELECT \(table.columnList) FROM \"\(table.name)\" WHERE \"\(column)\"")
        try each("\(start) = \(value)") { try take($0.values) }
    }
}
