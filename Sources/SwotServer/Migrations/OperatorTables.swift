import SwotStore

extension Migration {
    static let operating = Migration("sign-up links and quotas") { db in
        try db.run(
            """
            CREATE TABLE sign_up_links (
                id TEXT PRIMARY KEY, secret_hash TEXT NOT NULL UNIQUE, label TEXT NOT NULL, places BIGINT NOT NULL,
                used BIGINT NOT NULL DEFAULT 0, expires_at BIGINT NOT NULL)
            """)
        // Null stands for the server's usual quota.
        try db.run("ALTER TABLE accounts ADD COLUMN quota_megabytes BIGINT")
    }
}
