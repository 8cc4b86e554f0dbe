import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct ChosenSharing: Decodable, RequestBody {
    let audience: Audience
    let subject: StackSubject?
}

extension RateLimits.Rule {
    fileprivate static let shares = Self(burst: 60, interval: 30, cause: "You have shared many stacks just now.")
}

extension API {
    static var sharing: [Endpoint] {
        [
            Endpoint("GET", "stacks/:id/sharing", "See who can open one of your stacks") { call, learner in
                let id = try call.request.id(Stack.self)
                return try await call.store.read { try $0.sharing(of: id, by: learner, at: call.now) }
            },

            Endpoint("PUT", "stacks/:id/sharing", "Choose who can open it", takes: ChosenSharing.self) {
                call, learner in
                let id = try call.request.id(Stack.self)
                if call.body.audience != .private { try call.limits.take([(.shares, learner.id.description)]) }
                return try await call.store.write { db in
                    try db.setAudience(
                        of: db.ownShare(id, of: learner), to: call.body.audience, subject: call.body.subject,
                        at: call.now)
                    return try db.sharing(of: id, by: learner, at: call.now)
                }
            },

            Endpoint("DELETE", "stacks/:id/following", "Stop following, and keep the cards as your own") {
                call, learner in
                let id = try call.request.id(Stack.self)
                try await call.store.write {
                    try $0.stopFollowing(with: $0.ownShare(id, of: learner).stack, of: learner.id)
                }
                return Nothing()
            },
        ]
    }
}
