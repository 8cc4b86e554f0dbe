import SwotStore

extension Migration {
    static let friends = Migration("profiles, friends, feed, challenges and badges") { db in
        let account: StaticString = "TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE"
        let counter: StaticString = "BIGINT NOT NULL DEFAULT 0"
        let statements: [SQL] = [
            // `is_public` is null until its owner chooses. `picture` is a hash, which gives a new picture a new address.
            """
            CREATE TABLE profiles (
                account_id \(fixed: account) PRIMARY KEY, city TEXT NOT NULL DEFAULT '', is_public BIGINT,
                is_in_feed BIGINT NOT NULL DEFAULT 1, picture TEXT, judged_week BIGINT, weeks_won \(fixed: counter)
            ) \(fixed: db.inKeyOrder)
            """,
            "CREATE TABLE pictures (account_id \(fixed: account) PRIMARY KEY, bytes BYTEA NOT NULL)",
            """
            CREATE TABLE interests (
                account_id \(fixed: account), position BIGINT NOT NULL, text TEXT NOT NULL, key TEXT NOT NULL,
                PRIMARY KEY (account_id, position))
            """,
            "CREATE INDEX interests_by_key ON interests (key, account_id)",

            // A friendship is two rows, one from each side.
            """
            CREATE TABLE friendships (
                account_id \(fixed: account), friend_id \(fixed: account), created_at BIGINT NOT NULL,
                PRIMARY KEY (account_id, friend_id)
            ) \(fixed: db.inKeyOrder)
            """,
            "CREATE INDEX friendships_by_friend ON friendships (friend_id)",
            // Everyone who has ever been a friend, so that each counts once towards badges and challenges.
            """
            CREATE TABLE friends_made (
                account_id \(fixed: account), friend_id \(fixed: account), PRIMARY KEY (account_id, friend_id)
            ) \(fixed: db.inKeyOrder)
            """,
            "CREATE INDEX friends_made_by_friend ON friends_made (friend_id)",
            """
            CREATE TABLE friend_requests (
                account_id \(fixed: account), to_id \(fixed: account), created_at BIGINT NOT NULL,
                PRIMARY KEY (account_id, to_id))
            """,
            "CREATE INDEX friend_requests_by_recipient ON friend_requests (to_id)",
            // `name` is as it was then, so that someone who is blocked cannot send a message by renaming themselves.
            """
            CREATE TABLE blocks (
                account_id \(fixed: account), blocked_id \(fixed: account), name TEXT NOT NULL, created_at BIGINT NOT NULL,
                PRIMARY KEY (account_id, blocked_id))
            """,
            "CREATE INDEX blocks_by_blocked ON blocks (blocked_id)",
            """
            CREATE TABLE friend_codes (
                account_id \(fixed: account) PRIMARY KEY, code_hash TEXT NOT NULL UNIQUE, created_at BIGINT NOT NULL)
            """,

            // The ledger, summed by the learner's own day. `prizes` is the part of `points` that challenges paid.
            // The times and the offset are null on a day with a prize but no study.
            """
            CREATE TABLE study_days (
                account_id \(fixed: account), day BIGINT NOT NULL, points \(fixed: counter), prizes \(fixed: counter),
                cards \(fixed: counter), questions \(fixed: counter), papers \(fixed: counter),
                lessons \(fixed: counter), courses \(fixed: counter), first_at BIGINT, last_at BIGINT, utc_offset BIGINT,
                PRIMARY KEY (account_id, day)
            ) \(fixed: db.inKeyOrder)
            """,
            """
            CREATE TABLE feed_entries (
                account_id \(fixed: account), created_at BIGINT NOT NULL, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL,
                subject TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (account_id, created_at, id)
            ) \(fixed: db.inKeyOrder)
            """,
            """
            CREATE TABLE cheers (
                entry_id TEXT NOT NULL REFERENCES feed_entries (id) ON DELETE CASCADE, account_id \(fixed: account),
                kind TEXT NOT NULL, PRIMARY KEY (entry_id, account_id, kind)
            ) \(fixed: db.inKeyOrder)
            """,
            "CREATE INDEX cheers_by_account ON cheers (account_id)",
            """
            CREATE TABLE badges (
                account_id \(fixed: account), badge TEXT NOT NULL, earned_at BIGINT NOT NULL,
                PRIMARY KEY (account_id, badge)
            ) \(fixed: db.inKeyOrder)
            """,
            // A base is how much of the measure someone had at the start, and `done` what they had added by the end.
            // An invitation has not started.
            """
            CREATE TABLE challenges (
                id TEXT PRIMARY KEY, account_id \(fixed: account), partner_id TEXT REFERENCES accounts ON DELETE CASCADE,
                mode TEXT NOT NULL, measure TEXT NOT NULL, goal BIGINT NOT NULL, prize BIGINT NOT NULL,
                base \(fixed: counter), partner_base \(fixed: counter), done \(fixed: counter),
                partner_done \(fixed: counter), created_at BIGINT NOT NULL, started_at BIGINT, finished_at BIGINT)
            """,
            "CREATE INDEX challenges_by_account ON challenges (account_id, finished_at)",
            "CREATE INDEX challenges_by_partner ON challenges (partner_id, finished_at)",
        ]
        for statement in statements { try db.run(statement) }
    }
}
