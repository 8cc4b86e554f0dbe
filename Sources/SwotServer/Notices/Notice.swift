import SwotRules
import SwotStore

/// Something to tell a learner: on their notifications page, and by push or mail if they want that.
struct Notice: Sendable {
    enum Kind: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case friendRequest, friendAccepted, cheer, challengeInvitation, challengeFinished, badge, reminder
    }

    let kind: Kind
    /// Who it is about. Their name goes in front of the text when it is shown, and it is deleted with their account.
    var from: ID<Account>?
    /// With a `from`, the rest of the sentence, such as "would like to be your friend."
    let text: String
    /// The path of the screen that it leads to.
    let link: String
    /// What it is about, such as a challenge's id. A later notice of the same kind, sender and subject replaces it.
    var subject = ""
    /// For a request: a path under the API, to which `/accept` or `/decline` can be posted.
    var answerPath: String?
}

extension Transaction {
    func notify(_ account: ID<Account>, of notice: Notice, at now: Instant) throws {
        try withdrawNotice(notice.kind, from: notice.from, about: notice.subject, to: account)
        try run(
            """
            INSERT INTO notices (id, account_id, kind, from_id, text, link, subject, answer_path, created_at)
            VALUES (\(ID<Notice>.new()), \(account), \(notice.kind.rawValue), \(notice.from), \(notice.text),
                \(notice.link), \(notice.subject), \(notice.answerPath), \(now))
            """)
    }

    /// Takes a notice back, as when a request has been answered or cancelled.
    func withdrawNotice(_ kind: Notice.Kind, from: ID<Account>?, about subject: String, to account: ID<Account>) throws
    {
        try run(
            """
            DELETE FROM notices WHERE account_id = \(account) AND kind = \(kind.rawValue) AND subject = \(subject)
                AND COALESCE(from_id, '') = \(from?.description ?? "")
            """)
        afterCommit(News(account: account, topic: "notices"))
    }
}

extension API {
    static var notices: [Endpoint] { [] }
}

extension Migration {
    static let accountLifeCycle = Migration("account life cycle and notices") { db in
        try db.run(
            """
            CREATE TABLE notices (
                id TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, kind TEXT NOT NULL,
                from_id TEXT REFERENCES accounts ON DELETE CASCADE, text TEXT NOT NULL, link TEXT NOT NULL,
                subject TEXT NOT NULL, answer_path TEXT, created_at BIGINT NOT NULL, read_at BIGINT)
            """)
        try db.run("CREATE INDEX notices_by_account ON notices (account_id, created_at, id)")
    }
}
