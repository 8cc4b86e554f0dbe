import SwotStore

extension Migration {
    static let groups = Migration("groups, meetups, chat and reports") { db in
        for statement in groupTables + meetupTables(db) + chatTables + safetyTables { try db.run(statement) }
        try db.run("ALTER TABLE accounts ADD COLUMN words TEXT NOT NULL DEFAULT ''")
        try db.run("CREATE INDEX accounts_by_words ON accounts (words, id)")
        let names: [(String, String)] = try db.all("SELECT id, name FROM accounts") {
            (try $0.next(), try $0.next())
        }
        for (id, name) in names {
            try db.run("UPDATE accounts SET words = \(WordsOfVersion8.stored(name)) WHERE id = \(id)")
        }
    }

    static let anAccount: StaticString = "TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE"
    private static let aGroup: StaticString = "TEXT NOT NULL REFERENCES groups ON DELETE CASCADE"

    private static let groupTables: [SQL] = [
        // `size` counts the members. `picture` is a hash, and `words` is what a search may match.
        """
        CREATE TABLE groups (
            id TEXT PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, description TEXT NOT NULL DEFAULT '',
            tags TEXT NOT NULL DEFAULT '[]', city TEXT NOT NULL DEFAULT '', city_key TEXT NOT NULL DEFAULT '',
            words TEXT NOT NULL DEFAULT '', is_public BIGINT NOT NULL DEFAULT 0, has_chat BIGINT NOT NULL,
            has_leaderboard BIGINT NOT NULL, picture TEXT, size BIGINT NOT NULL DEFAULT 0, created_at BIGINT NOT NULL)
        """,
        "CREATE INDEX groups_by_size ON groups (size, id, words)",
        "CREATE INDEX groups_by_city ON groups (city_key, size, id)",
        "CREATE TABLE group_pictures (group_id \(fixed: aGroup) PRIMARY KEY, bytes BYTEA NOT NULL)",
        // `turn` is the order of joining.
        """
        CREATE TABLE group_members (
            group_id \(fixed: aGroup), account_id \(fixed: anAccount), role TEXT NOT NULL, turn BIGINT NOT NULL,
            joined_at BIGINT NOT NULL, PRIMARY KEY (group_id, account_id))
        """,
        "CREATE INDEX group_members_by_account ON group_members (account_id)",
        "CREATE INDEX group_members_in_turn ON group_members (group_id, turn, account_id)",
        "CREATE UNIQUE INDEX group_leaders ON group_members (group_id) WHERE role = 'leader'",
        // Those who stand outside a group: `state` is asked, invited or banned.
        """
        CREATE TABLE group_outsiders (
            group_id \(fixed: aGroup), account_id \(fixed: anAccount), state TEXT NOT NULL,
            inviter_id TEXT REFERENCES accounts ON DELETE CASCADE, created_at BIGINT NOT NULL,
            PRIMARY KEY (group_id, account_id))
        """,
        "CREATE INDEX group_outsiders_by_account ON group_outsiders (account_id)",
        "CREATE INDEX group_outsiders_by_inviter ON group_outsiders (inviter_id)",
        """
        CREATE TABLE announcements (
            id TEXT PRIMARY KEY, group_id \(fixed: aGroup), account_id \(fixed: anAccount), text TEXT NOT NULL,
            created_at BIGINT NOT NULL)
        """,
        "CREATE INDEX announcements_in_order ON announcements (group_id, created_at, id)",
        "CREATE INDEX announcements_by_account ON announcements (account_id)",
        """
        CREATE TABLE group_stacks (
            group_id \(fixed: aGroup), stack_id TEXT NOT NULL REFERENCES stacks ON DELETE CASCADE,
            account_id \(fixed: anAccount), shared_at BIGINT NOT NULL, PRIMARY KEY (group_id, stack_id))
        """,
        "CREATE INDEX group_stacks_by_stack ON group_stacks (stack_id)",
        "CREATE INDEX group_stacks_by_account ON group_stacks (account_id)",
        "CREATE INDEX notices_by_subject ON notices (subject, account_id)",
    ]
}
