import SwotRules
import SwotStore

extension Services {
    /// Reminds everyone whose time has come, if they have something due and have not studied today.
    func remind() async throws {
        let now = clock.now
        let due = try await store.read { db in
            try db.all(
                """
                SELECT id, time_zone, zone_offset, reminder, answered_at, COALESCE(reminders.day, 0)
                FROM surveys JOIN accounts ON id = surveys.account_id LEFT JOIN reminders ON reminders.account_id = id
                WHERE reminder IS NOT NULL
                """
            ) { row -> (account: ID<Account>, day: Day, utcOffset: Int)? in
                let account: ID<Account> = try row.next()
                let zone = zones.zone(named: try row.next(), utcOffset: try row.next())
                let day = DailyReminder.day(forMinute: try row.next(), chosenAt: try row.next(), now: now, in: zone)
                guard let day, try day.number > row.next(Int.self) else { return nil }
                return (account, day, zone.utcOffset(at: now))
            }.compactMap { $0 }
        }
        for (account, day, utcOffset) in due where !Task.isCancelled {
            let (stacks, cards, events) = try await store.read { try $0.studies(of: account) }
            let text = DailyReminder.text(
                stacks: stacks, cards: cards, events: events.compactMap { try? JSON(parsing: $0) }, now: now,
                utcOffset: utcOffset)
            try await store.write { db in
                // Of two servers, only the first to note the day goes on.
                guard try db.noteReminder(of: account, on: day) else { return }
                guard let text else { return try db.withdrawNotice(.reminder, from: nil, about: "", to: account) }
                try db.notify(account, of: Notice(kind: .reminder, text: text, link: "/"), at: now)
            }
        }
    }
}

extension Transaction {
    fileprivate func studies(of account: ID<Account>) throws -> ([Stack], [Card], [String]) {
        (
            try all(
                "SELECT \(fixed: Stack.columns) FROM stacks WHERE account_id = \(account) AND deleted = 0", Stack.init),
            try all(
                "SELECT \(fixed: Card.columns) FROM cards WHERE account_id = \(account) AND deleted = 0", Card.init),
            try all("SELECT body FROM events WHERE account_id = \(account) AND body IS NOT NULL") { try $0.next() }
        )
    }

    fileprivate func noteReminder(of account: ID<Account>, on day: Day) throws -> Bool {
        try exists("SELECT 1 FROM accounts WHERE id = \(account)")
            && exists(
                """
                INSERT INTO reminders (account_id, day) VALUES (\(account), \(day.number))
                ON CONFLICT (account_id) DO UPDATE SET day = excluded.day WHERE reminders.day < excluded.day RETURNING 1
                """)
    }
}
