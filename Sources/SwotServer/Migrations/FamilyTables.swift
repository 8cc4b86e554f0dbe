import SwotStore

extension Migration {
    static let families = Migration("families") { db in
        let account: StaticString = "TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE"
        // In each of the first four, `account_id` is the child.
        let statements: [SQL] = [
            """
            CREATE TABLE families (
                account_id \(fixed: account), parent_id \(fixed: account), made_account BIGINT NOT NULL,
                approves_friends BIGINT NOT NULL, linked_at BIGINT NOT NULL, PRIMARY KEY (account_id, parent_id))
            """,
            "CREATE INDEX families_by_parent ON families (parent_id)",
            "CREATE TABLE family_codes (account_id \(fixed: account) PRIMARY KEY, code_hash TEXT NOT NULL, created_at BIGINT NOT NULL)",
            "CREATE INDEX family_codes_by_hash ON family_codes (code_hash)",
            """
            CREATE TABLE family_requests (
                account_id \(fixed: account), parent_id \(fixed: account), created_at BIGINT NOT NULL,
                PRIMARY KEY (account_id, parent_id))
            """,
            "CREATE INDEX family_requests_by_parent ON family_requests (parent_id)",
            // Two people have agreed to be friends, and this one's parent has yet to.
            """
            CREATE TABLE friend_approvals (
                id TEXT PRIMARY KEY, account_id \(fixed: account), friend_id \(fixed: account), created_at BIGINT NOT NULL,
                UNIQUE (account_id, friend_id))
            """,
            "CREATE INDEX friend_approvals_by_friend ON friend_approvals (friend_id)",
            // A parent who wants the weekly email, and the last week in which one was sent.
            "CREATE TABLE family_letters (account_id \(fixed: account) PRIMARY KEY, week BIGINT NOT NULL)",
        ]
        for statement in statements { try db.run(statement) }
    }
}
