import SwotHTTP
import SwotRules
import SwotStore

/// Whether one kind of notice is also pushed or mailed.
struct NoticeChoice: Codable, Sendable {
    let kind: Notice.Kind
    let push: Bool
    let mail: Bool
}

/// Minutes after midnight. When they are equal there are no quiet hours.
private struct QuietTimes: Codable {
    let from: Int
    let until: Int
}

private struct NoticeSettings: Codable, Reply {
    let choices: [NoticeChoice]
    let quiet: QuietTimes
    /// Minutes after midnight, as the survey has it.
    let reminder: Int?
    /// Whether the server sends mail and the account has an address for it.
    let canMail: Bool
    /// The `applicationServerKey` to subscribe with, unless the server pushes nothing.
    let pushKey: String?
    let pushesHere: Bool
}

private struct NoticeSettingsChange: Decodable, RequestBody {
    let choice: NoticeChoice?
    let quiet: QuietTimes?
}

extension API {
    static var noticeSettings: [Endpoint] {
        [
            Endpoint("GET", "me/notice-settings", "Read how you are told of things") { call, learner in
                try await call.store.read { db in
                    let (account, quiet) = (try db.account(learner.id, at: call.now), try db.quietHours(of: learner.id))
                    let key = call.configuration.pushHosts == nil ? nil : try db.pushKey()
                    return NoticeSettings(
                        choices: try Notice.Kind.allCases.map { try db.choice(of: learner.id, about: $0) },
                        quiet: QuietTimes(from: quiet.from, until: quiet.until),
                        reminder: try db.value(
                            "SELECT reminder FROM surveys WHERE account_id = \(learner.id) AND reminder IS NOT NULL"),
                        canMail: call.configuration.mail != nil && account.email != nil && !account.isChild,
                        pushKey: try key.map { try Key(privateBytes: $0).point.base64URL },
                        pushesHere: try db.exists(
                            "SELECT 1 FROM push_subscriptions WHERE token_hash = \(learner.tokenHash)"))
                }
            },

            Endpoint(
                "PATCH", "me/notice-settings", "Change how you are told of things", takes: NoticeSettingsChange.self
            ) {
                call, learner in
                try await call.store.write { db in
                    if let choice = call.body.choice { try db.save(choice, for: learner.id) }
                    if let quiet = call.body.quiet { try db.save(quiet, for: learner.id) }
                    try db.reconsiderDeliveries(to: learner.id, at: call.now)
                }
                return Nothing()
            },
        ]
    }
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

    fileprivate func save(_ choice: NoticeChoice, for account: ID<Account>) throws {
        try run(
            """
            INSERT INTO notice_choices (account_id, kind, push, mail)
            VALUES (\(account), \(choice.kind.rawValue), \(choice.push), \(choice.mail))
            ON CONFLICT (account_id, kind) DO UPDATE SET push = excluded.push, mail = excluded.mail
            """)
    }

    fileprivate func save(_ quiet: QuietTimes, for account: ID<Account>) throws {
        guard [quiet.from, quiet.until].allSatisfy((0..<1440).contains) else {
            throw Invalid("outOfRange", "Quiet hours are minutes after midnight, from 0 to 1439.")
        }
        try run(
            """
            INSERT INTO quiet_hours (account_id, from_minute, until_minute) VALUES (\(account), \(quiet.from), \(quiet.until))
            ON CONFLICT (account_id) DO UPDATE SET from_minute = excluded.from_minute, until_minute = excluded.until_minute
            """)
    }
}
