extension Transaction {
    private static let mostRowsAtOnce = 50
    private static let mostBytesAtOnce = 4 << 20

    /// Makes the tables as they were at the source's version, and copies every row into them.
    func fill(from source: Transaction, migrations: [Migration]) throws {
        let version = try source.dataVersion()
        try migrations.requireKnown(version)
        let others = Set(try tables().map(\.name))
        try migrate(through: Array(migrations.prefix(version)))
        let tables = try tables().filter { !others.contains($0.name) }
        let links = try dropForeignKeys(of: Set(tables.map(\.name)))
        for table in tables { try copy(table, from: source) }
        for link in links { try run(link) }
    }

    /// Lets PostgreSQL's tables be filled in any order. Gives the statements that put the keys back and check them.
    private func dropForeignKeys(of tables: Set<String>) throws -> [SQL] {
        guard !isSQLite else { return [] }
        let keys: [(table: String, name: String, definition: String)] = try all(
            """
            SELECT relname, conname, pg_get_constraintdef(k.oid) FROM pg_constraint k JOIN pg_class t ON t.oid = conrelid
            WHERE contype = 'f' AND relnamespace = current_schema()::regnamespace
            """
        ) { (try $0.next(), try $0.next(), try $0.next()) }
        return try keys.filter { tables.contains($0.table) }.map { table, name, definition in
            try run(SQL(stringLiteral: "ALTER TABLE \"\(table)\" DROP CONSTRAINT \"\(name)\""))
            return SQL(stringLiteral: "ALTER TABLE \"\(table)\" ADD CONSTRAINT \"\(name)\" \(definition)")
        }
    }

    private func copy(_ table: StoredTable, from source: Transaction) throws {
        var (batch, bytes): ([[StoredValue]], Int) = ([], 0)
        func flush() throws {
            // Two shapes of statement for each table are all that the database has to keep prepared.
            for rows in batch.count == Self.mostRowsAtOnce ? [batch] : batch.map({ [$0] }) {
                try insert(rows, into: table)
            }
            (batch, bytes) = ([], 0)
        }
        try run(SQL(stringLiteral: "DELETE FROM \"\(table.name)\""))
        try source.each(SQL(stringLiteral: "SELECT \(table.columnList) FROM \"\(table.name)\"")) { row in
            batch.append(row.values)
            bytes += row.size
            if batch.count == Self.mostRowsAtOnce || bytes > Self.mostBytesAtOnce { try flush() }
        }
        try flush()
    }

    private func insert(_ rows: [[StoredValue]], into table: StoredTable) throws {
        var query = SQL.StringInterpolation(literalCapacity: 200, interpolationCount: rows.count * table.columns.count)
        query.appendLiteral("INSERT INTO \"\(table.name)\" (\(table.columnList)) VALUES ")
        for (number, row) in rows.enumerated() {
            for (column, value) in row.enumerated() {
                query.appendLiteral(column > 0 ? ", " : number > 0 ? "), (" : "(")
                query.bind(value)
            }
        }
        query.appendLiteral(")")
        try run(SQL(stringInterpolation: query))
    }
}
