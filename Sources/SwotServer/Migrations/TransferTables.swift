import SwotStore

extension Migration {
    /// What the learner chose in the preview, which a server that takes the import over needs too.
    static let importChoices = Migration("import choices") { db in
        try db.run("ALTER TABLE imports ADD COLUMN choices TEXT NOT NULL DEFAULT '{}'")
    }

    static let transfers = Migration("transfers") { db in
        // What the file said when the card was last imported. See `ImportMark`.
        try db.run("ALTER TABLE cards ADD COLUMN import_mark BIGINT")
        // `runner` names the one run that may write for the import, which shows that it is alive by `touched_at`.
        try db.run(
            """
            CREATE TABLE imports (
                id TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, name TEXT NOT NULL,
                size BIGINT NOT NULL, stack_id TEXT, stage TEXT NOT NULL, done BIGINT NOT NULL DEFAULT 0,
                total BIGINT NOT NULL DEFAULT 0, problem TEXT, outcome TEXT, runner TEXT,
                tries BIGINT NOT NULL DEFAULT 0, created_at BIGINT NOT NULL, touched_at BIGINT NOT NULL)
            """)
        try db.run("CREATE INDEX imports_by_account ON imports (account_id)")
        // The parts are in the database because each may reach a different server.
        try db.run(
            """
            CREATE TABLE import_parts (
                import_id TEXT NOT NULL REFERENCES imports ON DELETE CASCADE, number BIGINT NOT NULL,
                bytes BYTEA NOT NULL, PRIMARY KEY (import_id, number))
            """)
        // The files to take away again if the import stops before it saves any card.
        try db.run(
            """
            CREATE TABLE import_media (
                import_id TEXT NOT NULL REFERENCES imports ON DELETE CASCADE, media_id TEXT NOT NULL,
                PRIMARY KEY (import_id, media_id))
            """)
    }
}
