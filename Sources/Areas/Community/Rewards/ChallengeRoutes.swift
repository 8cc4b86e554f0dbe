import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct OpenChallenges: Codable, Reply {
    let challenges: [ChallengeSummary]
}

extension RateLimits.Rule {
    static let invitations = Self(burst: 20, interval: 60, cause: "You have sent many invitations just now.")
}

extension API {
    static var challenges: [Endpoint] {
        [
            Endpoint("GET", "challenges", "List your open challenges and invitations") { call, learner in
                try await call.readSettled(as: learner) {
                    OpenChallenges(challenges: try $1.challenges.map($0.summary))
                }
            },

            Endpoint("GET", "challenges/finished", "List your finished challenges, newest first") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.readSettled(as: learner) { db, _ in
                    try db.finishedChallenges(of: learner.id, page: page)
                }
            }.paged,

            Endpoint("GET", "challenges/choices", "See what you can take on with a friend, and who") { call, learner in
                try await call.readSettled(as: learner) { try $0.challengeChoices($1) }
            },

            Endpoint("POST", "challenges", "Invite a friend to a challenge", takes: NewChallenge.self) {
                call, learner in
                try call.limits.take([(.invitations, learner.id.description)])
                return try await call.store.write { try $0.invite(call.body, from: learner.id, at: call.now) }
            }.creating,

            Endpoint("POST", "challenges/:id/accept", "Accept an invitation, which starts it") { call, learner in
                let id = try call.request.id(Challenge.self)
                try await call.store.write { try $0.start(id, as: learner.id, at: call.now) }
                return Nothing()
            },

            Endpoint("POST", "challenges/:id/decline", "Decline an invitation") { call, learner in
                let id = try call.request.id(Challenge.self)
                try await call.store.write { db in
                    _ = try db.invitation(id, to: learner.id)
                    try db.leave(id, as: learner.id, at: call.now)
                }
                return Nothing()
            },

            Endpoint("DELETE", "challenges/:id", "Leave a shared challenge, or swap a solo one") { call, learner in
                let id = try call.request.id(Challenge.self)
                try await call.store.write { try $0.leave(id, as: learner.id, at: call.now) }
                return Nothing()
            },
        ]
    }
}
