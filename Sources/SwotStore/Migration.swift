/// One step in the history of the tables. Once released, a migration is never edited: add another after it.
public struct Migration: Sendable {
    let name: String
    let apply: @Sendable (Transaction) throws -> Void

    public init(_ name: String, apply: @escaping @Sendable (Transaction) throws -> Void) {
        self.name = name
        self.apply = apply
    }
}

extension Transaction {
    /// Ends a `CREATE TABLE` so that SQLite keeps the rows in the order of their key, as PostgreSQL cannot.
    public var inKeyOrder: StaticString { connection is SQLiteConnection ? "WITHOUT ROWID" : "" }

    func migrate(through migrations: [Migration]) throws {
        try run("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY, name TEXT NOT NULL)")
        let version = try value("SELECT COALESCE(MAX(version), 0) FROM migrations", as: Int.self) ?? 0
        guard version <= migrations.count else {
            throw StoreError(
                "This data is from a newer Swot (data version \(version); this program knows \(migrations.count)). "
                    + "Upgrade Swot. Nothing was changed.")
        }
        for (index, migration) in migrations.enumerated().dropFirst(version) {
            try migration.apply(self)
            try run("INSERT INTO migrations (version, name) VALUES (\(index + 1), \(migration.name))")
        }
    }
}
