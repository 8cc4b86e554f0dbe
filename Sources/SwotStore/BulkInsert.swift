extension Transaction {
    /// Inserts many rows. `shared` holds the values of the first columns, which are the same in every row. `values`
    /// holds the rest of the first row, then of the second, and so on.
    public func insert(into table: StaticString, columns: StaticString, shared: [StoredValue], values: [StoredValue])
        throws
    {
        let width = columns.description.split(separator: ",").count - shared.count
        guard width > 0, values.count.isMultiple(of: width) else {
            throw StoreError("A row for \(table) lacks some values.")
        }
        // SQLite looks each `$1` up among all the others, and numbers a bare `?` by itself.
        let isSQLite = connection is SQLiteConnection
        let start = shared.indices.map { "\(isSQLite ? "?" : "$")\($0 + 1), " }.joined()
        var rest = values[...]
        // A few sizes serve for every count, so few statements are ever prepared.
        for rows in [100, 10, 1] where rest.count >= rows * width {
            let lists = (0..<rows).map { row in
                start
                    + (1...width).map { isSQLite ? "?" : "$\(shared.count + row * width + $0)" }.joined(separator: ", ")
            }
            var statement = SQL.StringInterpolation(literalCapacity: 0, interpolationCount: 0)
            statement.text = "INSERT INTO \(table) (\(columns)) VALUES (\(lists.joined(separator: "), (")))"
            while rest.count >= rows * width {
                statement.values = shared + rest.prefix(rows * width)
                try run(SQL(stringInterpolation: statement))
                rest = rest.dropFirst(rows * width)
            }
        }
    }
}
