import AccountsArea
import SwotHTTP
import SwotRules
import SwotStore

/// All that Today shows below the study list, in one reply.
struct FriendsToday: Codable, Reply {
    let friends: Int
    let requests: Int
    /// This week's top three, and the learner if they are lower.
    let ranking: [Placing]
    let latest: [FeedEntry]

    init(_ db: Transaction, achieved: Achievements, for me: Viewer) throws {
        let account = achieved.account
        let placings = try db.placings(around: account, on: Week(of: achieved.streak.today).days)
        friends = placings.count - 1
        requests =
            try db.value(
                """
                SELECT COUNT(*) FROM friend_requests JOIN accounts ON id = account_id
                WHERE to_id = \(account) AND \(me.isReached(by: .code))
                """) ?? 0
        ranking = placings.enumerated().filter { $0.offset < 3 || $0.element.isYou }.map(\.element)
        latest = try db.feed(for: me, withOwn: false, before: (.max, ""), limit: 3)
    }
}
