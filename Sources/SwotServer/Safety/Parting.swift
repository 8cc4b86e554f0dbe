import SwotHTTP
import SwotRules
import SwotStore

/// Every way in which two people part ends here, so that nothing by which one reached the other is left behind.
extension Transaction {
    /// Who has decided that two people stay apart.
    enum Blocker {
        case themselves, theirParent
    }

    /// `name` is the other's as it is now, so that renaming themselves sends no message.
    func block(_ other: ID<Account>, for account: ID<Account>, by blocker: Blocker, at now: Instant) throws {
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

    func noteRefuser(_ parent: ID<Account>, of person: ID<Account>, for child: ID<Account>) throws {
        try run("UPDATE blocks SET refuser_id = \(parent) WHERE account_id = \(child) AND blocked_id = \(person)")
    }

    func refuser(of person: ID<Account>, for child: ID<Account>) throws -> ID<Account>? {
        try value(
            "SELECT refuser_id FROM blocks WHERE account_id = \(child) AND blocked_id = \(person) AND refuser_id IS NOT NULL"
        )
    }

    /// Says whether there was such a block. The two are strangers again unless another stands.
    func unblock(_ other: ID<Account>, for account: ID<Account>, by blocker: Blocker) throws -> Bool {
        let (flag, row): (StaticString, SQL) = (
            blocker == .themselves ? "is_own" : "by_parent", "account_id = \(account) AND blocked_id = \(other)"
        )
        guard try changes("UPDATE blocks SET \(fixed: flag) = 0 WHERE \(row) AND \(fixed: flag) = 1") else {
            return false
        }
        try run("DELETE FROM blocks WHERE \(row) AND is_own = 0 AND by_parent = 0")
        refreshFriendsScreens(of: [account])
        refreshGroupScreens(of: [account, other])
        return true
    }

    /// Ends all that two people share, apart from the points and badges that they earned.
    func part(_ first: ID<Account>, from second: ID<Account>, at now: Instant) throws {
        if try areFriends(first, second) {
            try noteEnding(.friendship(first, second))
            try noteParting(first, second, at: now)
        }
        try dropApprovals(between: first, second)
        for (one, other) in [(first, second), (second, first)] {
            try run("DELETE FROM friendships WHERE account_id = \(one) AND friend_id = \(other)")
            try run("DELETE FROM friend_requests WHERE account_id = \(one) AND to_id = \(other)")
            try run("DELETE FROM challenges WHERE account_id = \(one) AND partner_id = \(other)")
            try run(
                """
                DELETE FROM cheers
                WHERE account_id = \(one) AND entry_id IN (SELECT id FROM feed_entries WHERE account_id = \(other))
                """)
        }
        for (one, other) in [(first, second), (second, first)] {
            try keepApartInGroups(leader: one, member: other, at: now)
            try keepApartAtMeetups(host: one, guest: other, at: now)
        }
        for (one, other) in [(first, second), (second, first)] {
            try run("DELETE FROM notices WHERE account_id = \(one) AND from_id = \(other)")
            afterCommit(News(account: one, topic: "notices"))
        }
        refreshFriendsScreens(of: [first, second])
        refreshGroupScreens(of: [first, second])
    }

    /// Whether they are in one group, class or event, or have a request or a link between them.
    func haveMet(_ first: ID<Account>, _ second: ID<Account>) throws -> Bool {
        func groups(of account: ID<Account>) -> SQL {
            """
            SELECT group_id FROM group_members WHERE account_id = \(account)
            UNION SELECT group_id FROM group_outsiders WHERE account_id = \(account)
            """
        }
        let pair: SQL = "(\(first), \(second))"
        return try exists(
            """
            SELECT 1 FROM groups WHERE id IN (\(groups(of: first))) AND id IN (\(groups(of: second)))
            UNION ALL SELECT 1 FROM meetups WHERE id IN (\(plans(of: first))) AND id IN (\(plans(of: second)))
            UNION ALL SELECT 1 FROM friend_requests WHERE account_id IN \(pair) AND to_id IN \(pair)
            UNION ALL SELECT 1 FROM friend_approvals WHERE account_id IN \(pair) AND friend_id IN \(pair)
            UNION ALL SELECT 1 FROM families WHERE account_id IN \(pair) AND parent_id IN \(pair)
            UNION ALL SELECT 1 FROM family_requests WHERE account_id IN \(pair) AND parent_id IN \(pair)
            """)
    }

    /// Takes the member out of each group and class in which the rule will not have them under this leader.
    private func keepApartInGroups(leader: ID<Account>, member: ID<Account>, at now: Instant) throws {
        for id: ID<Group> in try ids(
            "SELECT group_id FROM group_outsiders WHERE account_id = \(member) AND inviter_id = \(leader)")
        {
            try clearOutsider(member, of: id)
        }
        let reach = try reach(from: leader, to: member, at: now)
        for id: ID<Group> in try ids(
            "SELECT group_id FROM group_members WHERE account_id = \(leader) AND role <> 'member'")
        {
            let (group, alone) = (try group(id), try self.leader(of: id) == leader)
            guard let role = try role(of: member, in: id) else {
                if !reach.letsJoin(group.company, alone: alone) { try turnBack(member, from: id) }
                continue
            }
            if role != .leader, !reach.letsStay(in: group.company, alone: alone) {
                try removeMember(member, from: id, at: now)
            }
        }
    }

    /// What the guest can no longer see, they are no longer a guest of.
    private func keepApartAtMeetups(host: ID<Account>, guest: ID<Account>, at now: Instant) throws {
        guard try !reach(from: host, to: guest, at: now).allows(.gathering) else { return }
        let onlooker = try onlooker(guest, at: now)
        for meetup in try meetups(where: "meetups.account_id = \(host) AND week = 0") {
            // Someone who only answered while they were friends has no right of their own to a private event.
            let isOpen = try meetup.isPublic || meetup.group.flatMap { try role(of: guest, in: $0) } != nil
            if try !isOpen || accessIfAny(to: meetup.id, for: onlooker) == nil
                || reach(from: host, to: onlooker).areKeptApart
            {
                try drop(guest, from: meetup.series, at: now)
            }
        }
    }
}
