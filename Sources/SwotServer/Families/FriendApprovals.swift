import SwotHTTP
import SwotRules
import SwotStore

/// A friendship that both have agreed to, and that waits for this child's parent.
struct WaitingFriend: Codable {
    let id: ID<WaitingFriend>
    let name: String
    let isAdult: Bool
}

struct ChildsFriend: Codable {
    let id: ID<Account>
    let name: String
    let isAdult: Bool
}

private struct FormerFriend: Decodable, RequestBody {
    let friend: ID<Account>
}

extension Transaction {
    private func approvers(of child: ID<Account>, at now: Instant) throws -> [ID<Account>] {
        try parents(of: child, at: now).filter(\.approvesFriends).map(\.parent)
    }

    /// Holds back a friendship that both have agreed to, if either has a parent who approves friends. Says whether it did.
    func holdForParents(_ first: ID<Account>, _ second: ID<Account>, at now: Instant) throws -> Bool {
        try dropApprovals(between: first, second)
        var isHeld = false
        for (child, friend) in [(first, second), (second, first)] {
            let parents = try approvers(of: child, at: now)
            guard !parents.isEmpty, !parents.contains(friend) else { continue }
            let id = ID<WaitingFriend>.new()
            try run(
                "INSERT INTO friend_approvals (id, account_id, friend_id, created_at) VALUES (\(id), \(child), \(friend), \(now))"
            )
            // The notice does not name the friend, who may leave and take their name with them.
            for parent in parents {
                try tellFamily(
                    parent, from: child, "has a new friend for you to approve.", about: "\(friend)",
                    link: "/family/\(child)", at: now)
            }
            isHeld = true
        }
        guard isHeld else { return false }
        for (one, other) in [(first, second), (second, first)] {
            try tellFamily(
                one, from: other, "will be your friend once a parent has said yes.", about: "\(one)", at: now)
        }
        return true
    }

    func dropApprovals(between first: ID<Account>, _ second: ID<Account>) throws {
        var wereWaiting = false
        for (child, friend) in [(first, second), (second, first)] {
            guard try changes("DELETE FROM friend_approvals WHERE account_id = \(child) AND friend_id = \(friend)")
            else { continue }
            try withdrawApprovalNotices(of: child, about: friend)
            wereWaiting = true
        }
        guard wereWaiting else { return }
        for (one, other) in [(first, second), (second, first)] {
            try withdrawNotice(.family, from: other, about: "\(one)", to: one)
        }
        refreshFamilyScreens(of: [first, second])
    }

    private func withdrawApprovalNotices(of child: ID<Account>, about friend: ID<Account>) throws {
        let parents: [ID<Account>] = try all("SELECT parent_id FROM families WHERE account_id = \(child)") {
            try $0.next()
        }
        for parent in parents { try withdrawNotice(.family, from: child, about: "\(friend)", to: parent) }
        refreshFamilyScreens(of: parents)
    }

    /// With nobody left to answer, what was waiting is dropped. The two can ask each other again.
    func dropApprovalsIfUnwatched(of child: ID<Account>, at now: Instant) throws {
        guard try approvers(of: child, at: now).isEmpty else { return }
        let friends: [ID<Account>] = try all("SELECT friend_id FROM friend_approvals WHERE account_id = \(child)") {
            try $0.next()
        }
        for friend in friends { try dropApprovals(between: child, friend) }
    }

    func waitingFriends(of child: ID<Account>, at now: Instant) throws -> [WaitingFriend] {
        // Their parent may have left, or they may have turned 18.
        guard try !approvers(of: child, at: now).isEmpty else { return [] }
        return try all("SELECT id, friend_id FROM friend_approvals WHERE account_id = \(child) ORDER BY created_at, id")
        { row in
            let (id, friend): (ID<WaitingFriend>, ID<Account>) = (try row.next(), try row.next())
            return WaitingFriend(
                id: id, name: try relative(friend).name, isAdult: try ageGroup(of: friend, at: now) == .adult)
        }
    }

    fileprivate func answer(_ id: ID<WaitingFriend>, isApproved: Bool, by parent: ID<Account>, at now: Instant) throws {
        let found: (ID<Account>, ID<Account>)? = try first(
            "SELECT account_id, friend_id FROM friend_approvals WHERE id = \(id)"
        ) { (try $0.next(), try $0.next()) }
        guard let (child, friend) = found else { throw Problem.notFound }
        try link(from: parent, to: child, at: now)
        if isApproved, try !approvers(of: friend, at: now).isEmpty,
            try exists("SELECT 1 FROM friend_approvals WHERE account_id = \(friend) AND friend_id = \(child)")
        {
            try run("DELETE FROM friend_approvals WHERE id = \(id)")
            try withdrawApprovalNotices(of: child, about: friend)
            return refreshFamilyScreens(of: [child])
        }
        try dropApprovals(between: child, friend)
        guard isApproved else {
            return try tellFamily(
                child, from: parent, "has said no to a new friend. You could ask them why.", about: "friend", at: now)
        }
        // Either may have asked again while they waited.
        for (one, other) in [(child, friend), (friend, child)] { _ = try dropRequest(from: one, to: other) }
        try makeFriends(child, friend, at: now)
        try notify(
            friend,
            of: Notice(kind: .friendAccepted, from: child, text: "is now your friend.", link: "/people/\(child)"),
            at: now)
    }
}

extension API {
    static var friendApprovals: [Endpoint] {
        [("accept", "Approve your child's new friend"), ("decline", "Refuse your child's new friend")].map {
            word, summary in
            Endpoint("POST", "family/approvals/:id/\(word)", summary) { call, learner in
                let id = try call.request.id(WaitingFriend.self)
                try await call.store.write {
                    try $0.answer(id, isApproved: word == "accept", by: learner.id, at: call.now)
                }
                return Nothing()
            }
        } + [
            Endpoint(
                "POST", "family/children/:id/unfriend", "End one of your child's friendships", takes: FormerFriend.self
            ) { call, learner in
                let child = try call.request.id(Account.self)
                try await call.store.write { db in
                    try db.link(from: learner.id, to: child, at: call.now)
                    guard try db.tie(from: child, to: call.body.friend) == .friend else { throw Problem.notFound }
                    try db.part(child, from: call.body.friend)
                    try db.tellFamily(
                        child, from: learner.id, "has removed one of your friends. You could ask them why.",
                        about: "friend", at: call.now)
                }
                return Nothing()
            }
        ]
    }
}
