import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    private static let mostWaiting = 100

    /// Asks to be friends, once the caller has made sure that the asker may. If both have asked, they are friends.
    package func askToBeFriends(_ other: Acquaintance, from asker: ID<Account>, at now: Instant) throws {
        let id = other.person.id
        guard id != asker else { throw Invalid(.yourself, "That is you. Choose someone else.") }
        guard other.reach.allows(.code) else { throw Problem.notFound }
        if other.reach.tie == .asking { return try acceptRequest(from: id, to: asker, at: now) }
        guard other.reach.tie == .stranger else { return }
        guard try value("SELECT COUNT(*) FROM friend_requests WHERE account_id = \(asker)") ?? 0 < Self.mostWaiting
        else {
            throw Problem(409, .tooManyRequests, "Many of your requests are still waiting. Cancel some first.")
        }
        try run("INSERT INTO friend_requests (account_id, to_id, created_at) VALUES (\(asker), \(id), \(now))")
        let notice = Notice(
            kind: .friendRequest, from: asker, text: "would like to be your friend.", link: ScreenLink(.friends),
            answerPath: "friend-requests/\(asker)")
        try notify(id, of: notice, at: now)
        refreshScreens(of: [asker, id], about: .friends)
    }

    package func acceptRequest(from asker: ID<Account>, to account: ID<Account>, at now: Instant) throws {
        guard try dropRequest(from: asker, to: account), try reach(from: asker, to: account, at: now).allows(.code)
        else { throw Problem.notFound }
        if try !holdForParents(asker, account, at: now) { try makeFriends(asker, account, at: now) }
    }

    /// The asker is told.
    func makeFriends(_ asker: ID<Account>, _ account: ID<Account>, at now: Instant) throws {
        for (one, other) in [(asker, account), (account, asker)] {
            guard try friends(of: one).count < ProfileRules.mostFriends else {
                throw Problem(
                    409, .tooManyFriends, "One of you has \(ProfileRules.mostFriends) friends, which is the most.")
            }
            try run("INSERT INTO friendships (account_id, friend_id, created_at) VALUES (\(one), \(other), \(now))")
        }
        let notice = Notice(
            kind: .friendAccepted, from: account, text: "is now your friend.", link: ScreenLink(.person, account))
        try notify(asker, of: notice, at: now)
        for (one, other) in [(asker, account), (account, asker)] {
            try run("INSERT INTO friends_made (account_id, friend_id) VALUES (\(one), \(other)) ON CONFLICT DO NOTHING")
            try raise(FriendGained(by: one, now: now))
        }
    }

    /// Says whether there was such a request.
    package func dropRequest(from asker: ID<Account>, to account: ID<Account>) throws -> Bool {
        guard try exists("DELETE FROM friend_requests WHERE account_id = \(asker) AND to_id = \(account) RETURNING 1")
        else { return false }
        try withdrawNotice(.friendRequest, from: asker, about: "", to: account)
        refreshScreens(of: [asker, account], about: .friends)
        return true
    }

    /// For an account that is being deleted. Nobody is told.
    func dropFriendships(of account: ID<Account>) throws {
        try run("DELETE FROM friendships WHERE account_id = \(account) OR friend_id = \(account)")
    }

    package func areFriends(_ first: ID<Account>, _ second: ID<Account>) throws -> Bool {
        try exists("SELECT 1 FROM friendships WHERE account_id = \(first) AND friend_id = \(second)")
    }

    package func friends(of account: ID<Account>) throws -> [ID<Account>] {
        try all("SELECT friend_id FROM friendships WHERE account_id = \(account)") { try $0.next() }
    }
}
