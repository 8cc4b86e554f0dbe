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
    public var inKeyOrder: StaticString { isSQLite ? "WITHOUT ROWID" : "" }

    /// The SQL for a JSON list of some columns of text, without spaces.
    public func jsonList(of columns: StaticString) -> SQL {
        isSQLite ? "json_array(\(fixed: columns))" : "CAST(array_to_json(ARRAY[\(fixed: columns)]) AS TEXT)"
    }

    func dataVersion() throws -> Int {
        let hasAny = try exists(
            isSQLite
                ? "SELECT 1 FROM sqlite_schema WHERE name = 'migrations'"
                : "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'migrations'")
        return hasAny ? try value("SELECT COALESCE(MAX(version), 0) FROM migrations") ?? 0 : 0
    }

    func migrate(through migrations: [Migration]) throws {
        try run("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY, name TEXT NOT NULL)")
        let version = try dataVersion()
        try migrations.requireKnown(version)
        for (index, migration) in migrations.enumerated().dropFirst(version) {
            try migration.apply(self)
            try run("INSERT INTO migrations (version, name) VALUES (\(index + 1), \(migration.name))")
        }
    }
}

extension [Migration] {
    func requireKnown(_ version: Int) throws {
        guard version > count else { return }
        throw StoreError(
            "This data is from a newer Swot (data version \(version); this program knows \(count)). "
                + "Upgrade Swot. Nothing was changed.")
    }
}
