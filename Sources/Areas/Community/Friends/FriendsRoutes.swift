import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension RateLimits.Rule {
    static let friendRequests = Self(burst: 40, interval: 60, cause: "You have asked many people just now.")
}

extension API {
    static var friends: [Endpoint] {
        friendships + friendRequests + finding
    }

    private static var friendships: [Endpoint] {
        [
            Endpoint("GET", "friends", "List your friends, newest first") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.store.read { try $0.friendList(of: learner.id, page: page) }
            }.paged,

            Endpoint("DELETE", "friends/:id", "Remove a friend") { call, learner in
                let id = try call.request.id(Account.self)
                try await call.store.write { db in
                    guard try db.areFriends(learner.id, id) else { throw Problem.notFound }
                    try db.part(learner.id, from: id, at: call.now)
                }
                return Nothing()
            },
        ]
    }

    /// A request is known by the other person's id.
    private static var friendRequests: [Endpoint] {
        [
            Endpoint("GET", "friend-requests", "List the requests that are waiting") { call, learner in
                try await call.read(as: learner) { try $0.friendRequests(of: $1) }
            },

            Endpoint("POST", "friend-requests/:id", "Ask someone to be your friend") { call, learner in
                let id = try call.request.id(Account.self)
                try call.limits.take([(.friendRequests, learner.id.description)])
                return try await call.change(as: learner) { db, me in
                    try db.askToBeFriends(db.visible(id, to: me), from: me.id, at: me.now)
                }
            },

            Endpoint("DELETE", "friend-requests/:id", "Take back your request") { call, learner in
                let id = try call.request.id(Account.self)
                guard try await call.store.write({ try $0.dropRequest(from: learner.id, to: id) }) else {
                    throw Problem.notFound
                }
                return Nothing()
            },

            Endpoint("POST", "friend-requests/:id/accept", "Accept someone's request") { call, learner in
                let id = try call.request.id(Account.self)
                try await call.store.write { try $0.acceptRequest(from: id, to: learner.id, at: call.now) }
                return Nothing()
            },

            Endpoint("POST", "friend-requests/:id/decline", "Decline someone's request, quietly") { call, learner in
                let id = try call.request.id(Account.self)
                guard try await call.store.write({ try $0.dropRequest(from: id, to: learner.id) }) else {
                    throw Problem.notFound
                }
                return Nothing()
            },
        ]
    }
}
