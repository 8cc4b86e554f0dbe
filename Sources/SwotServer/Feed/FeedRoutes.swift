import SwotHTTP
import SwotRules
import SwotStore

private enum Cheer: String {
    case like, congratulations
}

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
            cheering("PUT", .like, "Like a friend's entry"),
            cheering("DELETE", .like, "Take back your like"),
            cheering("PUT", .congratulations, "Congratulate a friend on an entry"),
            cheering("DELETE", .congratulations, "Take back your congratulations"),
        ]
    }

    private static func cheering(_ method: String, _ cheer: Cheer, _ summary: String) -> Endpoint {
        Endpoint(method, "feed/:id/" + cheer.rawValue, summary) { call, learner in
            let entry = try call.request.id(FeedEntry.self)
            try call.limits.take([(.cheers, learner.id.description)])
            try await call.store.write {
                try $0.set(cheer, to: method == "PUT", on: entry, by: learner.id, at: call.now)
            }
            return Nothing()
        }
    }
}

extension Transaction {
    fileprivate func set(_ cheer: Cheer, to isOn: Bool, on entry: ID<FeedEntry>, by fan: ID<Account>, at now: Instant)
        throws
    {
        let found: (ID<Account>, String)? = try first(
            """
            SELECT friend_id, text FROM feed_entries JOIN friendships ON friend_id = feed_entries.account_id
            LEFT JOIN profiles ON profiles.account_id = friend_id
            WHERE id = \(entry) AND friendships.account_id = \(fan) AND COALESCE(is_in_feed, 1) = 1
            """
        ) { (try $0.next(), try $0.next()) }
        guard let (owner, deed) = found else { throw Problem.notFound }
        try require(.friendship, from: onlooker(fan, at: now), to: owner)
        let (kind, subject) = (cheer.rawValue, "\(entry)/\(cheer.rawValue)")
        if isOn {
            let addition: SQL = """
                INSERT INTO cheers (entry_id, account_id, kind) VALUES (\(entry), \(fan), \(kind))
                ON CONFLICT DO NOTHING RETURNING 1
                """
            guard try exists(addition) else { return }
            let text = (cheer == .like ? "likes that you " : "says well done! You ") + deed
            try notify(
                owner, of: Notice(kind: .cheer, from: fan, text: text, link: "/friends", subject: subject), at: now)
        } else {
            try run("DELETE FROM cheers WHERE entry_id = \(entry) AND account_id = \(fan) AND kind = \(kind)")
            try withdrawNotice(.cheer, from: fan, about: subject, to: owner)
        }
        refreshFriendsScreens(of: [owner, fan])
    }
}
