import SwotHTTP
import SwotRules
import SwotStore

private struct FriendRequests: Codable, Reply {
    /// The oldest that are waiting. More come into view as these are answered.
    static let most = 100

    let received: [Person]
    let sent: [Person]
}

extension RateLimits.Rule {
    static let friendRequests = Self(burst: 40, interval: 60, cause: "You have asked many people just now.")
}

extension API {
    static var friends: [Endpoint] {
        friendships + friendRequests + blocks + finding + profiles + feed + leaderboard + challenges + badges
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

extension Transaction {
    fileprivate func friendList(of account: ID<Account>, page: PageRequest) throws -> Page<Person> {
        try people(
            """
            SELECT \(fixed: Person.columns), friendships.created_at
            FROM \(fixed: Person.tables) JOIN friendships ON friend_id = accounts.id
            WHERE friendships.account_id = \(account)
                AND (friendships.created_at, friend_id) < (\(page.before), \(page.after.id))
            ORDER BY friendships.created_at DESC, friend_id DESC LIMIT \(page.rowsToFetch)
            """, page: page)
    }

    func people(_ query: SQL, page: PageRequest) throws -> Page<Person> {
        let rows = try all(query) { row in
            let person = try Person(&row)
            return (item: person, place: PageRequest.Place(number: try row.next(), id: person.id.description))
        }
        return Page(rows, for: page)
    }

    fileprivate func friendRequests(of me: Onlooker) throws -> FriendRequests {
        let received = try all(
            """
            SELECT \(fixed: Person.columns)
            FROM \(fixed: Person.tables) JOIN friend_requests ON friend_requests.account_id = accounts.id
            WHERE to_id = \(me.id) AND \(me.isReached(by: .code))
            ORDER BY friend_requests.created_at, accounts.id LIMIT \(FriendRequests.most)
            """, Person.init)
        // Holding a child's code earns their name, and no more until they say yes.
        let sent = try all(
            """
            SELECT \(companionOf: me) FROM \(fixed: Person.tables) JOIN friend_requests ON to_id = accounts.id
            WHERE friend_requests.account_id = \(me.id) AND \(me.isReached(by: .code))
            ORDER BY friend_requests.created_at, to_id
            """
        ) { try Companion(&$0).person }
        return FriendRequests(received: received, sent: sent)
    }
}
