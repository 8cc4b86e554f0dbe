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
                    guard try db.tie(from: learner.id, to: id) == .friend else { throw Problem.notFound }
                    try db.part(learner.id, from: id)
                }
                return Nothing()
            },
        ]
    }

    /// A request is known by the other person's id.
    private static var friendRequests: [Endpoint] {
        [
            Endpoint("GET", "friend-requests", "List the requests that are waiting") { call, learner in
                try await call.store.read { try $0.friendRequests(of: learner.id, at: call.now) }
            },

            Endpoint("POST", "friend-requests/:id", "Ask someone to be your friend") { call, learner in
                let id = try call.request.id(Account.self)
                try call.limits.take([(.friendRequests, learner.id.description)])
                try await call.store.write { db in
                    try db.askToBeFriends(db.visible(id, to: learner.id, at: call.now), from: learner.id, at: call.now)
                }
                return Nothing()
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

    private static var blocks: [Endpoint] {
        [
            Endpoint("GET", "blocks", "List the people you have blocked") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.store.read { try $0.blockList(of: learner.id, page: page) }
            }.paged,

            Endpoint("PUT", "blocks/:id", "Block someone, so that neither of you sees the other") { call, learner in
                let id = try call.request.id(Account.self)
                try await call.store.write { db in
                    if try db.exists("SELECT 1 FROM blocks WHERE account_id = \(learner.id) AND blocked_id = \(id)") {
                        return
                    }
                    let other = try db.blockable(id, by: learner.id, at: call.now)
                    guard other.tie != .you else { throw Invalid("yourself", "That is you. Choose someone else.") }
                    try db.part(learner.id, from: id)
                    try db.keepApartAtMeetups(learner.id, and: id, at: call.now)
                    try db.run(
                        """
                        INSERT INTO blocks (account_id, blocked_id, name, created_at)
                        VALUES (\(learner.id), \(id), \(other.person.name), \(call.now))
                        """)
                }
                return Nothing()
            },

            Endpoint("DELETE", "blocks/:id", "Unblock someone") { call, learner in
                let id = try call.request.id(Account.self)
                try await call.store.write { db in
                    let removal: SQL =
                        "DELETE FROM blocks WHERE account_id = \(learner.id) AND blocked_id = \(id) RETURNING 1"
                    guard try db.exists(removal) else { throw Problem.notFound }
                    db.refreshFriendsScreens(of: [learner.id])
                    db.refreshGroupScreens(of: [learner.id, id])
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

    fileprivate func blockList(of account: ID<Account>, page: PageRequest) throws -> Page<Person> {
        try people(
            """
            SELECT blocked_id, name, NULL, created_at FROM blocks
            WHERE account_id = \(account) AND (created_at, blocked_id) < (\(page.before), \(page.after.id))
            ORDER BY created_at DESC, blocked_id DESC LIMIT \(page.rowsToFetch)
            """, page: page)
    }

    private func people(_ query: SQL, page: PageRequest) throws -> Page<Person> {
        let rows = try all(query) { row in
            let person = try Person(&row)
            return (item: person, place: PageRequest.Place(number: try row.next(), id: person.id.description))
        }
        return Page(rows, for: page)
    }

    fileprivate func friendRequests(of account: ID<Account>, at now: Instant) throws -> FriendRequests {
        let received = try all(
            """
            SELECT \(fixed: Person.columns)
            FROM \(fixed: Person.tables) JOIN friend_requests ON friend_requests.account_id = accounts.id
            WHERE to_id = \(account) ORDER BY friend_requests.created_at, accounts.id LIMIT \(FriendRequests.most)
            """, Person.init)
        let sent = try all("SELECT to_id FROM friend_requests WHERE account_id = \(account) ORDER BY created_at, to_id")
        {
            // Holding a child's code earns their name, and no more until they say yes.
            let other = try acquaintance($0.next(), of: account, at: now)
            var person = other.person
            if other.sight == .nothing { person.picture = nil }
            return person
        }
        return FriendRequests(received: received, sent: sent)
    }
}
