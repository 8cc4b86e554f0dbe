import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension ShownNotice {
    init(_ row: inout Row) throws {
        (id, kind, from) = (try row.next(), try row.nextCase(), try row.next())
        words = try row.nextSentence()
        (text, link, answerPath, at) = (words.english, try row.next(), try row.next(), try row.next())
        isRead = try row.next(Instant?.self) != nil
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
        [
            Endpoint("GET", "notices", "List your notices, newest first") { call, learner in
                let page = try PageRequest(call.request)
                let notices = try await call.read(as: learner) {
                    try $0.notices(for: $1, page: page)
                }
                return Page(notices.map { ($0, .init(number: $0.at.milliseconds, id: $0.id.description)) }, for: page)
            }.paged,

            Endpoint("GET", "notices/unread", "Count your unread notices") { call, learner in
                try await call.read(as: learner) {
                    Unread(
                        count: try $0.countUnreadNotices(for: $1))
                }
            },

            Endpoint("POST", "notices/read", "Mark your notices as read", takes: Reading.self) { call, learner in
                try await call.store.write { db in
                    try db.markNoticesRead(upTo: call.body.upTo, by: learner.id, at: call.now)
                }
                return Nothing()
            },
        ]
    }
}
