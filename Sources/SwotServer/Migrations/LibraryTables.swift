import SwotStore

extension Migration {
    static let library = Migration("shared, followed and favourite stacks") { db in
        let account: StaticString = "TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE"
        let share: StaticString = "TEXT NOT NULL REFERENCES shares ON DELETE CASCADE"
        let counter: StaticString = "BIGINT NOT NULL DEFAULT 0"
        let statements: [SQL] = [
            // A row for each stack that has been shared, followed or made a favourite. `edits` counts its owner's
            // changes to any stack, and `state` tells one version of this stack from the next.
            """
            CREATE TABLE shares (
                stack_id TEXT PRIMARY KEY REFERENCES stacks ON DELETE CASCADE, account_id \(fixed: account),
                audience TEXT NOT NULL, subject TEXT NOT NULL, shared_at BIGINT NOT NULL, is_withdrawn \(fixed: counter),
                cards \(fixed: counter), edits \(fixed: counter), seen_edits \(fixed: counter),
                state TEXT NOT NULL DEFAULT '')
            """,
            "CREATE INDEX shares_by_account ON shares (account_id)",
            "CREATE INDEX shares_by_time ON shares (shared_at, stack_id)",
            "CREATE INDEX shares_behind ON shares (stack_id) WHERE edits > seen_edits",
            // Words are bytes, so that both databases put them in the same order whatever their locale.
            """
            CREATE TABLE shared_words (
                word BYTEA NOT NULL, stack_id \(fixed: share), is_in_title BIGINT NOT NULL, PRIMARY KEY (word, stack_id)
            ) \(fixed: db.inKeyOrder)
            """,
            "CREATE INDEX shared_words_by_stack ON shared_words (stack_id)",
            """
            CREATE TABLE shared_media (stack_id \(fixed: share), media_id TEXT NOT NULL, PRIMARY KEY (stack_id, media_id)
            ) \(fixed: db.inKeyOrder)
            """,
            // `seq` is the last of the author's changes that the follower's stack has. A copy follows until it is whole.
            """
            CREATE TABLE follows (
                stack_id TEXT PRIMARY KEY REFERENCES stacks ON DELETE CASCADE, account_id \(fixed: account),
                source_id \(fixed: share), is_copy BIGINT NOT NULL, seq \(fixed: counter), state TEXT)
            """,
            "CREATE INDEX follows_by_account ON follows (account_id, source_id)",
            "CREATE INDEX follows_by_source ON follows (source_id)",
            """
            CREATE TABLE favourites (account_id \(fixed: account), stack_id \(fixed: share), PRIMARY KEY (account_id, stack_id)
            ) \(fixed: db.inKeyOrder)
            """,
            "CREATE INDEX favourites_by_stack ON favourites (stack_id)",
        ]
        for statement in statements { try db.run(statement) }
    }
}
