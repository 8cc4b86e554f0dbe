import SwotHTTP
import SwotRules
import SwotStore

/// A notice as its reader sees it.
struct ShownNotice: Codable, Sendable {
    /// The rows of the reader's notices, less those whose senders may not reach them now.
    static func rows(for me: Onlooker) -> SQL {
        """
        notices LEFT JOIN accounts ON accounts.id = from_id
        WHERE account_id = \(me.id) AND (from_id IS NULL OR \(me.isReached(by: .notice)))
        """
    }

    static func query(for me: Onlooker) -> SQL {
        "SELECT notices.id, kind, name, text, link, answer_path, notices.created_at, read_at FROM \(rows(for: me))"
    }

    let id: ID<Notice>
    let kind: Notice.Kind
    /// The name that goes in front of the text.
    let from: String?
    let text: String
    let link: String
    let answerPath: String?
    let at: Instant
    let isRead: Bool
}

extension ShownNotice {
    init(_ row: inout Row) throws {
        self.init(
            id: try row.next(), kind: try Notice.Kind(json: .string(row.next())), from: try row.next(),
            text: try row.next(), link: try row.next(), answerPath: try row.next(), at: try row.next(),
            isRead: try row.next(Instant?.self) != nil)
    }

    var sentence: String { from.map { $0 + " " + text } ?? text }
}

private struct Unread: Codable, Reply {
    let count: Int
}

private struct Reading: Decodable, RequestBody {
    /// The time of the newest notice that was shown. One that has come since stays unread.
    let upTo: Instant
}

extension API {
    static var notices: [Endpoint] {
        noticeSettings + push + [
            Endpoint("GET", "notices", "List your notices, newest first") { call, learner in
                let page = try PageRequest(call.request)
                let notices = try await call.read(as: learner) {
                    try $0.all(
                        """
                        \(ShownNotice.query(for: $1)) AND (notices.created_at, notices.id) < (\(page.ceiling), \(page.after.id))
                        ORDER BY notices.created_at DESC, notices.id DESC LIMIT \(page.rowsToFetch)
                        """, ShownNotice.init)
                }
                return Page(notices.map { ($0, .init(number: $0.at.milliseconds, id: $0.id.description)) }, for: page)
            }.paged,

            Endpoint("GET", "notices/unread", "Count your unread notices") { call, learner in
                try await call.read(as: learner) {
                    Unread(
                        count: try $0.value("SELECT COUNT(*) FROM \(ShownNotice.rows(for: $1)) AND read_at IS NULL")
                            ?? 0)
                }
            },

            Endpoint("POST", "notices/read", "Mark your notices as read", takes: Reading.self) { call, learner in
                try await call.store.write { db in
                    let wereUnread = try db.exists(
                        """
                        UPDATE notices SET read_at = \(call.now)
                        WHERE account_id = \(learner.id) AND read_at IS NULL AND created_at <= \(call.body.upTo) RETURNING 1
                        """)
                    if wereUnread { db.afterCommit(News(account: learner.id, topic: "notices")) }
                }
                return Nothing()
            },
        ]
    }
}
