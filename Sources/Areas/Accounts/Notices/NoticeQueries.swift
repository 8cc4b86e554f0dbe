import SwotCore
import SwotRules
import SwotStore

/// A notice as its reader sees it.
struct ShownNotice: Codable, Sendable {
    /// The rows of the reader's notices, less those whose senders may not reach them now.
    static func rows(for me: Viewer) -> SQL {
        """
        notices LEFT JOIN accounts ON accounts.id = from_id
        WHERE account_id = \(me.id) AND (from_id IS NULL OR \(me.isReached(by: .notice)))
        """
    }

    static func query(for me: Viewer) -> SQL {
        "SELECT notices.id, kind, name, text, text_values, link, answer_path, notices.created_at, read_at FROM \(rows(for: me))"
    }

    let id: ID<Notice>
    let kind: Notice.Kind
    /// The name that goes in front of the text.
    let from: String?
    let words: Sentence
    /// The same words in English.
    let text: String
    let link: String
    let answerPath: String?
    let at: Instant
    let isRead: Bool
}

extension Transaction {
    func notices(for me: Viewer, page: PageRequest) throws -> [ShownNotice] {
        try all(
            """
            \(ShownNotice.query(for: me)) AND (notices.created_at, notices.id) < (\(page.before), \(page.after.id))
            ORDER BY notices.created_at DESC, notices.id DESC LIMIT \(page.rowsToFetch)
            """, ShownNotice.init)
    }

    func countUnreadNotices(for me: Viewer) throws -> Int {
        try value("SELECT COUNT(*) FROM \(ShownNotice.rows(for: me)) AND read_at IS NULL")
            ?? 0
    }

    func markNoticesRead(upTo time: Instant, by account: ID<Account>, at now: Instant) throws {
        let wereUnread = try exists(
            """
            UPDATE notices SET read_at = \(now)
            WHERE account_id = \(account) AND read_at IS NULL AND created_at <= \(time) RETURNING 1
            """)
        if wereUnread { refreshScreens(of: [account], about: .notices) }
    }
}
