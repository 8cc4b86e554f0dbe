import SwotStore

extension Migration {
    static let richCards = Migration("rich cards, plans and media") { db in
        try db.run("ALTER TABLE cards ADD COLUMN rich BIGINT NOT NULL DEFAULT 0")
        try db.run("ALTER TABLE cards ADD COLUMN suspended BIGINT NOT NULL DEFAULT 0")
        try db.run("ALTER TABLE cards ADD COLUMN origin TEXT NOT NULL DEFAULT ''")
        try db.run("ALTER TABLE cards ADD COLUMN earlier TEXT")
        try db.run("ALTER TABLE stacks ADD COLUMN plan TEXT")
        try db.run("ALTER TABLE stacks ADD COLUMN best_match BIGINT")
        try db.run("ALTER TABLE stacks ADD COLUMN follows TEXT")
        // A file is stored once, however many accounts have it. `media` says who does, and by which id.
        try db.run(
            "CREATE TABLE media_files (hash TEXT PRIMARY KEY, type TEXT NOT NULL, size BIGINT NOT NULL, bytes BYTEA NOT NULL)"
        )
        try db.run(
            """
            CREATE TABLE media (
                account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, id TEXT NOT NULL,
                file TEXT NOT NULL REFERENCES media_files, name TEXT NOT NULL, added_at BIGINT NOT NULL,
                checked_at BIGINT NOT NULL DEFAULT 0, unused_at BIGINT, PRIMARY KEY (account_id, id))
            """)
        try db.run("CREATE INDEX media_by_file ON media (file)")
        try db.run("CREATE INDEX media_by_check ON media (checked_at)")
    }
}
