import SwotCore
import SwotRules
import SwotStore

/// Whether one kind of notice is also pushed or mailed.
struct NoticeChoice: Codable, Sendable {
    let kind: Notice.Kind
    let push: Bool
    let mail: Bool
}

/// Minutes after midnight. When they are equal there are no quiet hours.
struct QuietTimes: Codable {
    let from: Int
    let until: Int
}

extension Transaction {
    /// Until the learner chooses, mail is only for what needs an answer, and for the reminder that they asked for.
    func choice(of account: ID<Account>, about kind: Notice.Kind) throws -> NoticeChoice {
        try first("SELECT push, mail FROM notice_choices WHERE account_id = \(account) AND kind = \(kind.rawValue)") {
            NoticeChoice(kind: kind, push: try $0.next(), mail: try $0.next())
        }
            ?? NoticeChoice(
                kind: kind, push: true, mail: [.friendRequest, .challengeInvitation, .reminder].contains(kind))
    }

    func quietHours(of account: ID<Account>) throws -> QuietHours {
        try first("SELECT from_minute, until_minute FROM quiet_hours WHERE account_id = \(account)") {
            QuietHours(from: try $0.next(), until: try $0.next())
        } ?? .standard
    }

    func save(_ choice: NoticeChoice, for account: ID<Account>) throws {
        try run(
            """
            INSERT INTO notice_choices (account_id, kind, push, mail)
            VALUES (\(account), \(choice.kind.rawValue), \(choice.push), \(choice.mail))
            ON CONFLICT (account_id, kind) DO UPDATE SET push = excluded.push, mail = excluded.mail
            """)
    }

    func save(_ quiet: QuietTimes, for account: ID<Account>) throws {
        guard [quiet.from, quiet.until].allSatisfy((0..<1440).contains) else {
            throw Invalid(.outOfRange, "Quiet hours are minutes after midnight, from 0 to 1439.")
        }
        try run(
            """
            INSERT INTO quiet_hours (account_id, from_minute, until_minute) VALUES (\(account), \(quiet.from), \(quiet.until))
            ON CONFLICT (account_id) DO UPDATE SET from_minute = excluded.from_minute, until_minute = excluded.until_minute
            """)
    }
}

/// Asks when the learner chose to be reminded, in minutes after midnight.
package struct ReminderTimeWanted: Happening {
    package typealias Answer = Int?
    package let of: ID<Account>
}
