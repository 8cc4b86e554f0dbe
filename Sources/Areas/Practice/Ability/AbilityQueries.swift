import SwotCore
import SwotRules
import SwotStore

extension Setting {
    fileprivate static let difficulties = Setting(name: "difficulties")
    /// The number of the day on which they were last worked out.
    fileprivate static let difficultiesDay = Setting(name: "difficulties_day")
}

extension Transaction {
    /// An account's latest practice. The usual limit is about four years of daily work.
    package func practiceEvents(of account: ID<Account>, latest: Int = 50_000) throws -> [Event] {
        try all(
            """
            SELECT body FROM events WHERE account_id = \(account) AND area = 'practice' AND body IS NOT NULL
            ORDER BY seq DESC LIMIT \(latest)
            """
        ) { try? $0.nextJSON(Event.self) }.compactMap { $0 }.reversed()
    }

    package func difficulties() throws -> Difficulties {
        try setting(.difficulties).map { try Difficulties(json: JSON(parsing: $0)) } ?? .unknown
    }

    func hasDifficulties(of day: Day) throws -> Bool { try setting(.difficultiesDay) == String(day.number) }

    func keep(_ difficulties: Difficulties, of day: Day) throws {
        try set(.difficulties, to: difficulties.json.text)
        try set(.difficultiesDay, to: String(day.number))
    }

    /// Ids are random, so the first few are a fair sample.
    func pupilsWhoPractised(since day: Day, most: Int) throws -> [ID<Account>] {
        try all(
            """
            SELECT account_id FROM cursors c WHERE EXISTS (
                SELECT 1 FROM ledger WHERE account_id = c.account_id AND reason = 'question' AND day >= \(day.number))
            ORDER BY account_id LIMIT \(most)
            """
        ) { try $0.next() }
    }
}
