import SwotCore
import SwotRules
import SwotStore

/// Every way in which two people part ends here, so that nothing by which one reached the other is left behind.
extension Transaction {
    /// Who has decided that two people stay apart.
    package enum Blocker {
        case themselves, theirParent
    }

    /// `name` is the other's as it is now, so that renaming themselves sends no message.
    package func block(_ other: ID<Account>, for account: ID<Account>, by blocker: Blocker, at now: Instant) throws {
        let (isOwn, name) = (blocker == .themselves, try person(other).name)
        let wereInTouch = try areFriends(account, other) || haveMet(account, other)
        try run(
            """
            INSERT INTO blocks (account_id, blocked_id, name, created_at, is_own, by_parent)
            VALUES (\(account), \(other), \(name), \(now), \(isOwn), \(!isOwn))
            ON CONFLICT (account_id, blocked_id) DO UPDATE
            SET is_own = blocks.is_own | excluded.is_own, by_parent = blocks.by_parent | excluded.by_parent
            """)
        if wereInTouch { try noteParting(account, other, at: now) }
        try endFamilyTies(between: account, other, at: now)
        try part(account, from: other, at: now)
    }

    package func noteRefuser(_ parent: ID<Account>, of person: ID<Account>, for child: ID<Account>) throws {
        try run("UPDATE blocks SET refuser_id = \(parent) WHERE account_id = \(child) AND blocked_id = \(person)")
    }

    func refuser(of person: ID<Account>, for child: ID<Account>) throws -> ID<Account>? {
        try value(
            "SELECT refuser_id FROM blocks WHERE account_id = \(child) AND blocked_id = \(person) AND refuser_id IS NOT NULL"
        )
    }

    /// Says whether there was such a block. The two are strangers again unless another stands.
    package func unblock(_ other: ID<Account>, for account: ID<Account>, by blocker: Blocker) throws -> Bool {
        let (flag, row): (StaticString, SQL) = (
            blocker == .themselves ? "is_own" : "by_parent", "account_id = \(account) AND blocked_id = \(other)"
        )
        guard try changes("UPDATE blocks SET \(fixed: flag) = 0 WHERE \(row) AND \(fixed: flag) = 1") else {
            return false
        }
        try run("DELETE FROM blocks WHERE \(row) AND is_own = 0 AND by_parent = 0")
        refreshScreens(of: [account], about: .friends)
        refreshScreens(of: [account, other], about: .groups)
        return true
    }

    /// Ends all that two people share, apart from the points and badges that they earned.
    package func part(_ first: ID<Account>, from second: ID<Account>, at now: Instant) throws {
        if try areFriends(first, second) {
            try noteEnding(.friendship(first, second))
            try noteParting(first, second, at: now)
        }
        try dropApprovals(between: first, second)
        for (one, other) in [(first, second), (second, first)] {
            try run("DELETE FROM friendships WHERE account_id = \(one) AND friend_id = \(other)")
            try run("DELETE FROM friend_requests WHERE account_id = \(one) AND to_id = \(other)")
        }
        try raise(PeopleParted(first: first, second: second, now: now))
        for (one, other) in [(first, second), (second, first)] {
            try withdrawNotices(where: "account_id = \(one) AND from_id = \(other)")
        }
        refreshScreens(of: [first, second], about: .friends)
        refreshScreens(of: [first, second], about: .groups)
    }

    /// Whether they are in one group, class or event, or have a request or a link between them.
    func haveMet(_ first: ID<Account>, _ second: ID<Account>) throws -> Bool {
        if try raise(MeetingSought(first: first, second: second)).contains(true) { return true }
        let pair: SQL = "(\(first), \(second))"
        return try exists(
            """
            SELECT 1 FROM friend_requests WHERE account_id IN \(pair) AND to_id IN \(pair)
            UNION ALL SELECT 1 FROM friend_approvals WHERE account_id IN \(pair) AND friend_id IN \(pair)
            UNION ALL SELECT 1 FROM families WHERE account_id IN \(pair) AND parent_id IN \(pair)
            UNION ALL SELECT 1 FROM family_requests WHERE account_id IN \(pair) AND parent_id IN \(pair)
            """)
    }
}
