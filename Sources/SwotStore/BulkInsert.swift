extension Transaction {
    /// Inserts many rows. `values` holds the first row's, then the second's, and so on.
    public func insert(into table: StaticString, columns: StaticString, values: [StoredValue]) throws {
        let width = columns.description.split(separator: ",").count
        guard values.count.isMultiple(of: width) else { throw StoreError("A row for \(table) lacks some values.") }
        var rest = values[...]
        // Each statement is a trip to PostgreSQL. In SQLite, one of several rows would need a journal of its own.
        for rows in connection is SQLiteConnection ? [1] : [100, 10, 1] where rest.count >= rows * width {
            let lists = (0..<rows).map { row in (1...width).map { "$\(row * width + $0)" }.joined(separator: ", ") }
            var statement = SQL.StringInterpolation(literalCapacity: 0, interpolationCount: 0)
            statement.text = "INSERT INTO \(table) (\(columns)) VALUES (\(lists.joined(separator: "), (")))"
            while rest.count >= rows * width {
                statement.values = Array(rest.prefix(rows * width))
                try run(SQL(stringInterpolation: statement))
                rest = rest.dropFirst(rows * width)
            }
        }
    }
}
