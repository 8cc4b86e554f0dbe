import AccountsArea
import SwotCore
import SwotRules
import SwotStore

/// What groups have to do with blocks, partings and accounts that go.
extension Transaction {
    /// Takes the member out of each group and class in which the rule will not have them under this leader.
    func keepApartInGroups(leader: ID<Account>, member: ID<Account>, at now: Instant) throws {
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

    func haveMetInGroup(_ first: ID<Account>, _ second: ID<Account>) throws -> Bool {
        try exists("SELECT 1 FROM groups WHERE id IN (\(groups(around: first))) AND id IN (\(groups(around: second)))")
    }

    func leads(_ leader: ID<Account>, groupWith other: ID<Account>) throws -> Bool {
        try exists(
            "SELECT 1 FROM group_members WHERE account_id = \(leader) AND role <> 'member' AND group_id IN (\(groups(around: other)))"
        )
    }

    func latestGroup(of first: ID<Account>, with second: ID<Account>) throws -> String? {
        try value(
            """
            SELECT group_id FROM group_members WHERE account_id = \(first)
                AND group_id IN (SELECT group_id FROM group_members WHERE account_id = \(second))
            ORDER BY joined_at DESC LIMIT 1
            """)
    }

    /// Each of them keeps a leader.
    func leaveGroups(_ account: ID<Account>, at now: Instant) throws {
        for group: ID<Group> in try ids("SELECT group_id FROM group_members WHERE account_id = \(account)") {
            try removeMember(account, from: group, at: now)
        }
        refreshScreens(of: try friends(of: account), about: .groups)
    }

    func withdrawNoticesOfGroups(ledBy account: ID<Account>) throws {
        try withdrawNotices(
            where: "subject IN (SELECT group_id FROM group_members WHERE account_id = \(account) AND role = 'leader')")
    }

    /// The groups that someone is in or stands outside, as a query.
    private func groups(around account: ID<Account>) -> SQL {
        """
        SELECT group_id FROM group_members WHERE account_id = \(account)
        UNION SELECT group_id FROM group_outsiders WHERE account_id = \(account)
        """
    }
}
