import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension RateLimits.Rule {
    static let cheers = Self(burst: 100, interval: 5, cause: "That is a lot of cheering.")
}

extension API {
    static var feed: [Endpoint] {
        [
            Endpoint("GET", "feed", "List what you and your friends have done, newest first") { call, learner in
                let page = try PageRequest(call.request)
                let entries = try await call.read(as: learner) {
                    try $0.feed(
                        for: $1, withOwn: true, before: (page.before, page.after.id), limit: page.rowsToFetch)
                }
                return Page(entries.map { ($0, .init(number: $0.at.milliseconds, id: "\($0.id)")) }, for: page)
            }.paged,
            cheering("PUT", "Say well done for a friend's post"),
            cheering("DELETE", "Take back your well done"),
        ]
    }

    private static func cheering(_ method: String, _ summary: String) -> Endpoint {
        Endpoint(method, "feed/:id/cheer", summary) { call, learner in
            let entry = try call.request.id(FeedEntry.self)
            try call.limits.take([(.cheers, learner.id.description)])
            try await call.store.write {
                try $0.setCheer(to: method == "PUT", on: entry, by: learner.id, at: call.now)
            }
            return Nothing()
        }
    }
}
