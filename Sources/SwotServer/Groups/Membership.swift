import SwotHTTP
import SwotRules
import SwotStore

/// A group, and what one of its members is in it.
struct Membership: Sendable {
    let group: Group
    let role: GroupRole

    func requireLeading() throws {
        guard role.leads else {
            throw Problem(
                403, "notAllowed", "Only the \(group.kind == .class ? "tutor" : "group's leaders") can do this.")
        }
    }

    func requireTheLead() throws {
        guard role == .leader else { throw Problem(403, "notAllowed", "Only the group's leader can do this.") }
    }

    /// What any member of a group may add is left to the tutors in a class.
    func requireContributing() throws { if group.kind == .class { try requireLeading() } }
}

extension Transaction {
    /// To anyone but a member, there is nothing here. Pass `kind` to leave out the other kind too.
    func membership(of me: Onlooker, in id: ID<Group>, kind: Group.Kind? = nil) throws -> Membership {
        guard let found = try membershipIfAny(of: me, in: id), kind == nil || kind == found.group.kind else {
            throw Problem.notFound
        }
        return found
    }

    func membershipIfAny(of me: Onlooker, in id: ID<Group>) throws -> Membership? {
        let found = try first(
            """
            SELECT \(fixed: Group.columns), role FROM group_members JOIN groups ON groups.id = group_id
            WHERE group_id = \(id) AND account_id = \(me.id)
            """
        ) { Membership(group: try Group(&$0), role: try $0.nextCase()) }
        // An account becomes a child's again if the operator raises the age.
        return me.age == .child && found?.group.isPublic == true ? nil : found
    }

    func role(of account: ID<Account>, in group: ID<Group>) throws -> GroupRole? {
        try first("SELECT role FROM group_members WHERE group_id = \(group) AND account_id = \(account)") {
            try $0.nextCase()
        }
    }

    func members(of group: ID<Group>) throws -> [ID<Account>] {
        try ids("SELECT account_id FROM group_members WHERE group_id = \(group)")
    }

    /// The leader and the co-leaders.
    func leaders(of group: ID<Group>) throws -> [ID<Account>] {
        try ids("SELECT account_id FROM group_members WHERE group_id = \(group) AND role <> 'member'")
    }

    func leader(of group: ID<Group>) throws -> ID<Account>? {
        try value("SELECT account_id FROM group_members WHERE group_id = \(group) AND role = 'leader'")
    }

    /// Adds someone, once the caller has made sure that they may join. Adding a member again changes nothing.
    func addMember(_ account: ID<Account>, to id: ID<Group>, role: GroupRole = .member, at now: Instant) throws {
        guard try self.role(of: account, in: id) == nil else { return }
        guard try group(id).size < Group.mostMembers else {
            throw Problem(409, "groupFull", "This group has \(Group.mostMembers) members, which is the most.")
        }
        guard try value("SELECT COUNT(*) FROM group_members WHERE account_id = \(account)") ?? 0 < Group.mostPerAccount
        else {
            throw Problem(409, "tooManyGroups", "Nobody can be in more than \(Group.mostPerAccount) groups.")
        }
        try clearOutsider(account, of: id)
        let turn: Int = try value("SELECT COALESCE(MAX(turn), 0) + 1 FROM group_members WHERE group_id = \(id)") ?? 1
        try run(
            """
            INSERT INTO group_members (group_id, account_id, role, turn, joined_at)
            VALUES (\(id), \(account), \(role.rawValue), \(turn), \(now))
            """)
        try run("UPDATE groups SET size = size + 1 WHERE id = \(id)")
        try startReading(id.chat, as: account)
        try refreshScreens(ofGroup: id)
    }

    /// Takes someone out, with all that they had through the group. If they led it, the longest-standing member takes
    /// over. A class passes only to another tutor. With nobody to take over, the group is deleted.
    func removeMember(_ account: ID<Account>, from id: ID<Group>, at now: Instant) throws {
        guard let role = try role(of: account, in: id) else { return }
        if role == .leader {
            let successor: ID<Account>? = try value(
                """
                SELECT account_id FROM group_members JOIN accounts ON accounts.id = account_id
                WHERE group_id = \(id) AND account_id <> \(account)
                    AND (group_members.role <> 'member' OR 1 = \(group(id).kind == .group))
                ORDER BY CASE WHEN suspended_at IS NULL THEN 0 ELSE 1 END, turn LIMIT 1
                """)
            guard let successor else { return try deleteGroup(id, at: now) }
            try setRole(.leader, of: successor, in: id, at: now)
        }
        try refreshScreens(ofGroup: id)
        try run("DELETE FROM group_members WHERE group_id = \(id) AND account_id = \(account)")
        try run("UPDATE groups SET size = size - 1 WHERE id = \(id)")
        try run("DELETE FROM group_stacks WHERE group_id = \(id) AND account_id = \(account)")
        try run("DELETE FROM chat_readers WHERE chat_id = \(id) AND account_id = \(account)")
        for invited: ID<Account> in try ids(
            "SELECT account_id FROM group_outsiders WHERE group_id = \(id) AND inviter_id = \(account)")
        {
            try clearOutsider(invited, of: id)
        }
        try leaveMeetups(of: id, as: account, at: now)
        try withdrawNotices(about: id.description, to: account)
    }

    /// Making someone the leader makes the last one a co-leader.
    func setRole(_ role: GroupRole, of account: ID<Account>, in id: ID<Group>, at now: Instant) throws {
        guard let before = try self.role(of: account, in: id) else { throw Problem.notFound }
        guard before != role else { return }
        if role == .leader {
            try run("UPDATE group_members SET role = 'coLeader' WHERE group_id = \(id) AND role = 'leader'")
        }
        try run("UPDATE group_members SET role = \(role.rawValue) WHERE group_id = \(id) AND account_id = \(account)")
        let group = try group(id)
        let what = role == .leader ? "now the leader" : role == .coLeader ? "now a co-leader" : "no longer a co-leader"
        if !role.leads { try withdrawNotices(about: id.description, to: account) }
        try notify(account, of: group.news("You are \(what) of “\(group.name)”."), at: now)
        try refreshScreens(ofGroup: id)
    }

    /// Call this before deleting an account, so that its groups keep a leader and its places go to those who wait.
    func leaveGroupsAndMeetups(_ account: ID<Account>, at now: Instant) throws {
        for group: ID<Group> in try ids("SELECT group_id FROM group_members WHERE account_id = \(account)") {
            try removeMember(account, from: group, at: now)
        }
        for series: ID<MeetupSeries> in try ids("SELECT id FROM meetup_series WHERE account_id = \(account)") {
            try deleteSeries(series, by: account, at: now)
        }
        for meetup: ID<Meetup> in try ids("SELECT meetup_id FROM meetup_guests WHERE account_id = \(account)") {
            try dropGuest(account, of: meetup, at: now)
        }
        refreshGroupScreens(of: try friends(of: account))
    }
}

extension Group {
    /// A notice that leads to the group, and is withdrawn from whoever leaves it.
    func news(_ text: String, from sender: ID<Account>? = nil) -> Notice {
        Notice(kind: .groupNews, from: sender, text: text, link: link, subject: id.description)
    }
}
