import AccountsArea
import CardsArea
import SwotCore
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
        for (account, day, utcOffset) in due {
            await attemptGuarded("The reminder of \(account) for day \(day.number)") {
                let text = try await store.readAtLength { try $0.reminder(for: account, at: now, utcOffset: utcOffset) }
                try await store.write { db in
                    // Of two servers, only the first to note the day goes on.
                    guard try db.noteReminder(of: account, on: day) else { return }
                    guard let text else { return try db.withdrawNotice(.reminder, from: nil, about: "", to: account) }
                    try db.notify(account, of: Notice(kind: .reminder, text: text, link: ScreenLink(.today)), at: now)
                }
            }
        }
    }
}

extension Transaction {
    /// Mistakes are counted from so much of the latest practice, which is some 30,000 answers.
    private static let practiceCounted = 8 << 20

    fileprivate func reminder(for account: ID<Account>, at now: Instant, utcOffset: Int) throws -> Sentence? {
        let stacks = try liveStacks(of: account)
        let events = try all(
            "SELECT body FROM events WHERE account_id = \(account) AND card_id IS NULL AND body IS NOT NULL ORDER BY seq DESC",
            upTo: Self.practiceCounted
        ) { try? $0.nextJSON(Event.self) }
        var tally = DailyReminder.Tally(
            stacks: stacks, events: events.rows.reversed().compactMap(\.self), now: now, utcOffset: utcOffset)
        guard !tally.hasStudied else { return nil }
        let steps = try CardSteps(self, of: account)
        for stack in stacks where !tally.hasStudied {
            try each("SELECT \(fixed: Card.columns) FROM cards WHERE stack_id = \(stack.id) ORDER BY position, id") {
                let card = try Card(&$0)
                tally.take(card, in: stack, events: try steps.events(of: card.id))
            }
        }
        return tally.text()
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
