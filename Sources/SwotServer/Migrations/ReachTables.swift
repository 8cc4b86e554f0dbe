import SwotCore
import SwotStore

extension Migration {
    static let reach = Migration("who may reach whom") { db in
        for statement in consentTables + privateTimes + lastingReports + reachRepairs { try db.run(statement) }
        try db.run("CREATE TABLE endings (mark TEXT PRIMARY KEY) \(fixed: db.inKeyOrder)")
        try db.run("INSERT INTO settings (name, value) VALUES ('device_key', \(Secret.new()))")
        // The record of who made an account goes with its maker, which leaves only the shape of the username.
        let names: [(String, String)] = try db.all("SELECT id, username FROM accounts WHERE is_made = 0") {
            (try $0.next(), try $0.next())
        }
        for (id, name) in names {
            let digits = name.utf8.drop { (97...122).contains($0) }
            guard digits.count >= 3, digits.allSatisfy({ (50...57).contains($0) }) else { continue }
            try db.run("UPDATE accounts SET is_made = 1 WHERE id = \(id)")
        }
        try db.run("INSERT INTO settings (name, value) VALUES ('media_unstripped', 'yes')")
    }

    private static let someoneWhoMayGo: StaticString = "TEXT REFERENCES accounts ON DELETE SET NULL"

    private static let consentTables: [SQL] = [
        "ALTER TABLE accounts ADD COLUMN is_made BIGINT NOT NULL DEFAULT 0",
        // A parent's refusal is a block that the child cannot lift. One row may be both.
        "ALTER TABLE blocks ADD COLUMN is_own BIGINT NOT NULL DEFAULT 1",
        "ALTER TABLE blocks ADD COLUMN by_parent BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE blocks ADD COLUMN refuser_id TEXT",
        "CREATE INDEX messages_by_link ON messages (link) WHERE link IS NOT NULL",
        // Null for a link that rests on more than the child's password. Otherwise the sign-in that said yes, or empty.
        "ALTER TABLE families ADD COLUMN secret_proof TEXT",
        // `id` is set once only another parent's answer is wanted. `approved_friends` is from a link that has lapsed,
        // and `created_at` is then when that began.
        "ALTER TABLE family_requests ADD COLUMN id TEXT",
        "ALTER TABLE family_requests ADD COLUMN approved_friends BIGINT",
        // A parent's say in one group or class. `state` is waiting or given, while the child is on the way in.
        // `is_withheld` stays until a parent says yes.
        """
        CREATE TABLE join_consents (
            id TEXT PRIMARY KEY, account_id \(fixed: anAccount), group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
            state TEXT, is_withheld BIGINT NOT NULL, created_at BIGINT NOT NULL, UNIQUE (account_id, group_id))
        """,
        "CREATE INDEX join_consents_by_group ON join_consents (group_id)",
        "ALTER TABLE group_outsiders ADD COLUMN banned_by \(fixed: someoneWhoMayGo)",
        "CREATE INDEX group_outsiders_by_banner ON group_outsiders (banned_by)",
        // Who wrote an event that has since passed to another host.
        "ALTER TABLE meetup_series ADD COLUMN author_id TEXT REFERENCES accounts ON DELETE CASCADE",
        "CREATE INDEX meetup_series_by_author ON meetup_series (author_id)",
        // The last message that has been considered for a notice.
        "ALTER TABLE chats ADD COLUMN told_up_to BIGINT NOT NULL DEFAULT 0",
        "UPDATE chats SET told_up_to = seq WHERE untold_at IS NULL",
    ]

    /// `opened_at` is when it last went from private to public. Whoever then comes in reads only what is later.
    private static let privateTimes: [SQL] = [
        "ALTER TABLE groups ADD COLUMN opened_at BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE group_members ADD COLUMN reads_after BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE meetups ADD COLUMN opened_at BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE meetup_guests ADD COLUMN reads_after BIGINT NOT NULL DEFAULT 0",
    ]

    private static let lastingReports: [SQL] = [
        // `accused_name` is a copy too, so that an open report outlasts both accounts.
        """
        CREATE TABLE lasting_reports (
            id TEXT PRIMARY KEY, account_id \(fixed: someoneWhoMayGo), accused_id \(fixed: someoneWhoMayGo),
            group_id TEXT REFERENCES groups ON DELETE SET NULL, kind TEXT NOT NULL, subject TEXT NOT NULL,
            reason TEXT NOT NULL, note TEXT NOT NULL, excerpt TEXT NOT NULL, picture BYTEA, outcome TEXT,
            leader_outcome TEXT, created_at BIGINT NOT NULL, accused_name TEXT NOT NULL)
        """,
        """
        INSERT INTO lasting_reports SELECT reports.*, CASE WHEN outcome IS NULL THEN name ELSE '' END
        FROM reports JOIN accounts ON accounts.id = accused_id
        """,
        "DROP TABLE reports",
        "ALTER TABLE lasting_reports RENAME TO reports",
        "CREATE INDEX reports_open ON reports (created_at, id) WHERE outcome IS NULL",
        "CREATE INDEX reports_by_account ON reports (account_id)",
        "CREATE INDEX reports_by_accused ON reports (accused_id)",
        "CREATE INDEX reports_by_group ON reports (group_id)",
        "CREATE INDEX reports_by_subject ON reports (subject)",
        // Someone who has gone from the account's lists, and can still be reported.
        """
        CREATE TABLE partings (
            id TEXT PRIMARY KEY, account_id \(fixed: anAccount), person_id \(fixed: anAccount),
            group_id TEXT REFERENCES groups ON DELETE SET NULL, was_friend BIGINT NOT NULL, created_at BIGINT NOT NULL,
            UNIQUE (account_id, person_id))
        """,
        "CREATE INDEX partings_by_person ON partings (person_id)",
        "CREATE INDEX partings_by_group ON partings (group_id)",
    ]

    /// Brings stored ties under the rule: a block ends a class and a parent's link, unless they made the account.
    private static let reachRepairs: [SQL] = [
        """
        UPDATE accounts SET is_made = 1
        WHERE id IN (SELECT account_id FROM made_accounts UNION SELECT account_id FROM families WHERE made_account = 1)
        """,
        "UPDATE families SET secret_proof = '' WHERE made_account = 0",
        """
        DELETE FROM families WHERE made_account = 0
            AND EXISTS (SELECT 1 FROM blocks WHERE blocks.account_id = families.account_id AND blocked_id = parent_id)
        """,
        """
        DELETE FROM group_members WHERE EXISTS (
            SELECT 1 FROM classes JOIN blocks ON blocks.account_id = group_members.account_id AND blocked_id = tutor_id
                OR blocks.account_id = tutor_id AND blocked_id = group_members.account_id
            WHERE classes.id = group_id)
        """,
        "UPDATE groups SET size = (SELECT COUNT(*) FROM group_members WHERE group_id = id) WHERE kind = 'class'",
    ]
}
