import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules

private struct Leaderboard: Codable, Reply {
    /// The learner and all their friends, from the top.
    let placings: [Placing]
    /// Counting today.
    let daysLeftInWeek: Int
}

extension API {
    static var leaderboard: [Endpoint] {
        [
            Endpoint("GET", "leaderboard", "Rank yourself and your friends by points") { call, learner in
                let period = call.request.query("period") ?? "week"
                guard period == "week" || period == "all" else {
                    throw Invalid(.badPeriod, "“period” must be “week” or “all”.")
                }
                return try await call.readSettled(as: learner) { db, achieved in
                    let today = achieved.streak.today
                    let week = Week(of: today).days
                    return Leaderboard(
                        placings: try db.placings(around: learner.id, on: period == "week" ? week : nil),
                        daysLeftInWeek: week.upperBound.number - today.number + 1)
                }
            }.asking("period", "`week`, the default, or `all`."),

            Endpoint("GET", "friends-today", "Read this week's ranking and your friends' news") { call, learner in
                try await call.readSettled(as: learner) {
                    try FriendsToday($0, achieved: $1, for: $0.viewer(learner.id, at: call.now))
                }
            },
        ]
    }
}
