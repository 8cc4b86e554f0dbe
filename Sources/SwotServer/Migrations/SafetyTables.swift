import SwotStore

extension Migration {
    static let safetyTables: [SQL] = [
        "ALTER TABLE accounts ADD COLUMN suspended_at BIGINT",
        // `account_id` is who reported. `excerpt` and `picture` are copies, so deleting the thing hides nothing.
        // `outcome` is the operator's answer, and `leader_outcome` that of the group's leaders.
        """
        CREATE TABLE reports (
            id TEXT PRIMARY KEY, account_id \(fixed: anAccount), accused_id \(fixed: anAccount),
            group_id TEXT REFERENCES groups ON DELETE SET NULL, kind TEXT NOT NULL, subject TEXT NOT NULL,
            reason TEXT NOT NULL, note TEXT NOT NULL, excerpt TEXT NOT NULL, picture BYTEA, outcome TEXT,
            leader_outcome TEXT, created_at BIGINT NOT NULL)
        """,
        "CREATE INDEX reports_open ON reports (created_at, id) WHERE outcome IS NULL",
        "CREATE INDEX reports_by_account ON reports (account_id)",
        "CREATE INDEX reports_by_accused ON reports (accused_id)",
        "CREATE INDEX reports_by_group ON reports (group_id)",
        "CREATE INDEX reports_by_subject ON reports (subject)",
    ]
}
