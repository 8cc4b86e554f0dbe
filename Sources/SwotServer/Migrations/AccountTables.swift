import SwotStore

extension Migration {
    static let accountLifeCycle = Migration("account life cycle and notices") { db in
        for statement in accountTables + noticeTables { try db.run(statement) }
    }

    private static let accountTables: [SQL] = [
        // `email` is always verified, and in lower case. An account with no password has an empty hash.
        "CREATE UNIQUE INDEX accounts_by_email ON accounts (email)",
        "ALTER TABLE accounts ADD COLUMN unverified_email TEXT",
        "ALTER TABLE accounts ADD COLUMN time_zone TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE accounts ADD COLUMN zone_offset BIGINT NOT NULL DEFAULT 0",

        "ALTER TABLE sign_ins ADD COLUMN id TEXT NOT NULL DEFAULT '00000000-0000-4000-8000-000000000000'",
        "ALTER TABLE sign_ins ADD COLUMN device TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE sign_ins ADD COLUMN shared BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE sign_ins ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0",

        """
        CREATE TABLE account_links (
            secret_hash TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
            purpose TEXT NOT NULL, expires_at BIGINT NOT NULL)
        """,
        "CREATE INDEX account_links_by_account ON account_links (account_id)",
        """
        CREATE TABLE identities (
            issuer TEXT NOT NULL, subject TEXT NOT NULL, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
            linked_at BIGINT NOT NULL, PRIMARY KEY (issuer, subject), UNIQUE (account_id, issuer))
        """,
        """
        CREATE TABLE provider_visits (
            secret_hash TEXT PRIMARY KEY, issuer TEXT NOT NULL, account_id TEXT REFERENCES accounts ON DELETE CASCADE,
            stay TEXT NOT NULL, subject TEXT, email TEXT, expires_at BIGINT NOT NULL)
        """,
        "CREATE INDEX provider_visits_by_account ON provider_visits (account_id)",
        "CREATE TABLE farewells (mark TEXT PRIMARY KEY, expires_at BIGINT NOT NULL)",
    ]

    private static let noticeTables: [SQL] = [
        """
        CREATE TABLE notices (
            id TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, kind TEXT NOT NULL,
            from_id TEXT REFERENCES accounts ON DELETE CASCADE, text TEXT NOT NULL, link TEXT NOT NULL,
            subject TEXT NOT NULL, answer_path TEXT, created_at BIGINT NOT NULL, read_at BIGINT)
        """,
        "CREATE INDEX notices_by_account ON notices (account_id, created_at, id)",
        "CREATE INDEX notices_by_sender ON notices (from_id)",
        """
        CREATE TABLE notice_choices (
            account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, kind TEXT NOT NULL, push BIGINT NOT NULL,
            mail BIGINT NOT NULL, PRIMARY KEY (account_id, kind))
        """,
        """
        CREATE TABLE quiet_hours (
            account_id TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE, from_minute BIGINT NOT NULL,
            until_minute BIGINT NOT NULL)
        """,
        // The last day on which a reminder was considered.
        """
        CREATE TABLE reminders (
            account_id TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE, day BIGINT NOT NULL)
        """,
        """
        CREATE TABLE push_subscriptions (
            token_hash TEXT PRIMARY KEY REFERENCES sign_ins ON DELETE CASCADE, endpoint TEXT NOT NULL,
            point BYTEA NOT NULL, secret BYTEA NOT NULL)
        """,
        "CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint)",
        """
        CREATE TABLE deliveries (
            id TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, kind TEXT NOT NULL,
            notice_id TEXT REFERENCES notices ON DELETE CASCADE,
            token_hash TEXT REFERENCES push_subscriptions ON DELETE CASCADE, tries BIGINT NOT NULL,
            due_at BIGINT NOT NULL, expires_at BIGINT NOT NULL)
        """,
        "CREATE INDEX deliveries_in_order ON deliveries (due_at)",
        "CREATE INDEX deliveries_by_account ON deliveries (account_id)",
        "CREATE INDEX deliveries_by_notice ON deliveries (notice_id)",
        "CREATE INDEX deliveries_by_subscription ON deliveries (token_hash)",
    ]
}
