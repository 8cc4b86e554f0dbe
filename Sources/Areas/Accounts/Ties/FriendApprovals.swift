import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// A friendship that both have agreed to waits for the parent of each who is supervised.
extension Transaction {

    /// Holds back a friendship that both have agreed to, if either has a parent who approves friends. Says whether it did.
    func holdForParents(_ first: ID<Account>, _ second: ID<Account>, at now: Instant) throws -> Bool {
        try dropApprovals(between: first, second)
        var isHeld = false
        for (child, friend) in [(first, second), (second, first)] {
            guard try party(child, at: now).isSupervised, try !reach(from: friend, to: child, at: now).isFamily else {
                continue
            }
            let id = ID<Consent>.new()
            try run(
                "INSERT INTO friend_approvals (id, account_id, friend_id, created_at) VALUES (\(id), \(child), \(friend), \(now))"
            )
            try tellParents(of: child, "has a new friend for you to approve.", about: "\(friend)", at: now)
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
            try withdrawNoticesToParents(of: child, about: "\(friend)")
            wereWaiting = true
        }
        guard wereWaiting else { return }
        for (one, other) in [(first, second), (second, first)] {
            try withdrawNotice(.family, from: other, about: "\(one)", to: one)
        }
        refreshScreens(of: [first, second], about: .friends)
    }

    /// A refusal stands until a parent lifts it.
    package func answer(friend: ID<Account>, of link: FamilyLink, isApproved: Bool, at now: Instant) throws {
        let child = link.child
        guard isApproved else {
            try refuse(friend, for: link, at: now)
            return try tellFamily(
                child, from: link.parent, "has said no to a new friend. You could ask them why.", about: "friend",
                at: now)
        }
        guard try reach(from: friend, to: child, at: now).allows(.code) else { throw Problem.notFound }
        if try party(friend, at: now).isSupervised,
            try exists("SELECT 1 FROM friend_approvals WHERE account_id = \(friend) AND friend_id = \(child)")
        {
            try run("DELETE FROM friend_approvals WHERE account_id = \(child) AND friend_id = \(friend)")
            try withdrawNoticesToParents(of: child, about: "\(friend)")
            return refreshScreens(of: [child], about: .friends)
        }
        try dropApprovals(between: child, friend)
        // Either may have asked again while they waited.
        for (one, other) in [(child, friend), (friend, child)] { _ = try dropRequest(from: one, to: other) }
        try makeFriends(child, friend, at: now)
        try notify(
            friend,
            of: Notice(
                kind: .friendAccepted, from: child, text: "is now your friend.", link: ScreenLink(.person, child)),
            at: now)
    }

    /// With nobody left to answer, what was waiting is dropped. It can be asked for again.
    func dropApprovalsIfUnwatched(of child: ID<Account>, at now: Instant) throws {
        guard try !party(child, at: now).isSupervised else { return }
        for friend: ID<Account> in try ids("SELECT friend_id FROM friend_approvals WHERE account_id = \(child)") {
            try dropApprovals(between: child, friend)
        }
        try raise(SupervisionEnded(child: child))
    }
}
