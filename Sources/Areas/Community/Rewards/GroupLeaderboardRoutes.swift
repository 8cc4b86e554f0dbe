import AccountsArea
import SwotCore
import SwotHTTP

extension API {
    static var groupLeaderboard: [Endpoint] {
        [
            Endpoint("GET", "groups/:id/leaderboard", "Rank a group's members by this week's points") { call, learner in
                try await call.read(as: learner) { db, me in
                    let own = try db.membership(of: me, in: call.request.id(Group.self))
                    guard own.group.hasLeaderboard else { throw Problem.notFound }
                    return try db.leaderboard(of: own, for: me)
                }
            }
        ]
    }
}
