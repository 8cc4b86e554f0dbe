import SwotHTTP
import SwotRules
import SwotStore

/// How one of the learner's stacks stands in the library.
private struct StackSharing: Codable, Reply {
    let stack: SharedStack
    let audiences: [Audience]
    let isWithdrawn: Bool
    /// The stack that it follows, while the learner may still see that.
    let source: SharedStack?
    /// It is a copy whose cards are still arriving.
    let isCopying: Bool
}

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

extension Transaction {
    fileprivate func ownShare(_ id: ID<Stack>, of learner: Learner) throws -> Share {
        guard let share = try share(id), share.owner == learner.id else { throw Problem.notFound }
        return share
    }

    fileprivate func sharing(of id: ID<Stack>, by learner: Learner, at now: Instant) throws -> StackSharing {
        let own = try ownShare(id, of: learner)
        let source = try own.stack.follows.flatMap(share).flatMap {
            try isOpen($0, to: learner.id, at: now) ? describe($0, to: learner.id, at: now) : nil
        }
        return StackSharing(
            stack: try describe(own, to: learner.id, at: now),
            audiences: Audience.choices(for: try party(learner.id, at: now)),
            isWithdrawn: own.isWithdrawn, source: source,
            isCopying: try exists("SELECT 1 FROM follows WHERE stack_id = \(id) AND is_copy = 1"))
    }
}
