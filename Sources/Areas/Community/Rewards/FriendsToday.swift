import AccountsArea
import SwotHTTP
import SwotRules
import SwotStore

/// All that Today shows below the study list, in one reply.
struct FriendsToday: Codable, Reply {
    let streak: StreakSummary
    let friends: Int
    let requests: Int
    /// This week's top three, and the learner if they are lower.
    let ranking: [Placing]
    /// The one that is nearest to its end.
    let challenge: ChallengeSummary?
    let latest: [FeedEntry]

    init(_ db: Transaction, achieved: Achievements, for me: Viewer) throws {
        let account = achieved.account
        let placings = try db.placings(around: account, on: Week(of: achieved.streak.today).days)
        streak = StreakSummary(achieved.streak)
        friends = placings.count - 1
        requests =
            try db.value(
                """
                SELECT COUNT(*) FROM friend_requests JOIN accounts ON id = account_id
                WHERE to_id = \(account) AND \(me.isReached(by: .code))
                """) ?? 0
        ranking = placings.enumerated().filter { $0.offset < 3 || $0.element.isYou }.map(\.element)
        challenge = try achieved.challenges.filter(\.hasStarted).max { $0.share < $1.share }.map(db.summary)
        latest = try db.feed(for: me, withOwn: false, before: (.max, ""), limit: 3)
    }
}
