import SwotCore
import SwotStore

extension Migration {
    static let syncHistory = Migration("the history of each cursor") { db in
        // `mark` is that of the account's latest change. `unmarked_seq` is the last that a cursor without one can name.
        try db.run("ALTER TABLE cursors ADD COLUMN mark BIGINT NOT NULL DEFAULT 0")
        try db.run("ALTER TABLE cursors ADD COLUMN unmarked_seq BIGINT NOT NULL DEFAULT 0")
        try db.run(
            """
            CREATE TABLE cursor_marks (
                account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, seq BIGINT NOT NULL,
                mark BIGINT NOT NULL, PRIMARY KEY (account_id, seq)
            ) \(fixed: db.inKeyOrder)
            """)
        for account in try db.all("SELECT account_id FROM cursors WHERE seq > 0", { try $0.next(String.self) }) {
            let mark = Int64.random(in: 1..<1 << 48)
            try db.run("UPDATE cursors SET unmarked_seq = seq, mark = \(mark) WHERE account_id = \(account)")
        }
        try db.run("INSERT INTO cursor_marks SELECT account_id, seq, mark FROM cursors WHERE seq > 0")

        // When a card's words or stack last changed, and from which device. With no `written_seq`, it was at `seq`.
        try db.run("ALTER TABLE cards ADD COLUMN written_seq BIGINT")
        try db.run("ALTER TABLE cards ADD COLUMN written_by TEXT")
        try db.run("ALTER TABLE stacks ADD COLUMN recovered_as TEXT")
        // Set while a deleted card still has its text, and 0 until the time is known.
        try db.run("ALTER TABLE cards ADD COLUMN deleted_at BIGINT")
        try db.run("CREATE INDEX cards_by_deletion ON cards (deleted_at) WHERE deleted_at IS NOT NULL")
        // A card was deleted no later than the account's next event arrived.
        try db.run(
            """
            UPDATE cards SET deleted_at = COALESCE((
                SELECT received_at FROM events WHERE events.account_id = cards.account_id AND events.seq > cards.seq
                ORDER BY events.seq LIMIT 1), 0)
            WHERE deleted = 1 AND seq > 0
            """)

        // The card whose words an event's body repeats.
        try db.run("ALTER TABLE events ADD COLUMN quoted_card TEXT")
        try db.run("CREATE INDEX events_by_quote ON events (account_id, quoted_card) WHERE quoted_card IS NOT NULL")

        // The epoch changes at each restore and this never does, so a database knows its own backups.
        try db.run("INSERT INTO settings (name, value) SELECT 'database_id', value FROM settings WHERE name = 'epoch'")

        // A row for each receipt that has been given. `subject` is the class work that it is for, if any.
        try db.run(
            """
            CREATE TABLE receipts (
                secret_mark TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
                subject TEXT NOT NULL, given_at BIGINT NOT NULL)
            """)
        try db.run("CREATE INDEX receipts_by_account ON receipts (account_id, given_at)")
        try db.run("INSERT INTO settings (name, value) VALUES ('receipt_key', \(Secret.new()))")
    }
}
