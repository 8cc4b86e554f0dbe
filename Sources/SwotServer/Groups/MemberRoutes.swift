import SwotHTTP
import SwotRules
import SwotStore

private struct GroupMember: Codable {
    let who: Companion
    let role: GroupRole
    let joinedAt: Instant
}

private struct RoleChange: Decodable, RequestBody {
    let role: GroupRole
}

private struct GroupLeaving: Decodable, RequestBody {
    /// Who is to lead, if the leader is leaving. Otherwise the longest-standing member does.
    let successor: ID<Account>?
}

extension API {
    static var groupMembers: [Endpoint] {
        [
            Endpoint("GET", "groups/:id/members", "List the members whom you may see, longest-standing first") {
                call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    try db.memberList(db.membership(of: me, in: call.request.id(Group.self)), for: me, page: page)
                }
            }.paged,

            Endpoint(
                "PUT", "groups/:id/members/:person", "Appoint or dismiss a co-leader, or hand over the lead",
                takes: RoleChange.self
            ) { call, learner in
                try await call.change(as: learner) { db, me in
                    let (id, person) = (try call.request.id(Group.self), try call.request.id(Account.self, at: 1))
                    let own = try db.membership(of: me, in: id, kind: .group)
                    try own.requireTheLead()
                    guard person != me.id else { throw Invalid("yourself", "Hand the lead to someone else instead.") }
                    try db.appoint(person, as: call.body.role, in: own.group, by: me)
                }
            },

            Endpoint("DELETE", "groups/:id/members/:person", "Remove a member") { call, learner in
                try await call.change(as: learner) { db, me in
                    let own = try db.membership(of: me, in: call.request.id(Group.self), kind: .group)
                    try db.expel(call.request.id(Account.self, at: 1), from: own.group.id, by: me)
                }
            },

            Endpoint("PUT", "groups/:id/bans/:person", "Keep someone out of a group or a class") { call, learner in
                try await call.change(as: learner) { db, me in
                    let (id, person) = (try call.request.id(Group.self), try call.request.id(Account.self, at: 1))
                    try db.membership(of: me, in: id).requireLeading()
                    if try db.standing(ofOutsider: person, in: id) == nil { try db.expel(person, from: id, by: me) }
                    try db.ban(person, from: id, by: me.id, at: me.now)
                }
            },

            Endpoint("POST", "groups/:id/leave", "Leave a group", takes: GroupLeaving.self) { call, learner in
                try await call.change(as: learner) { db, me in
                    let own = try db.membership(of: me, in: call.request.id(Group.self), kind: .group)
                    if let successor = call.body.successor {
                        try own.requireTheLead()
                        try db.appoint(successor, as: .leader, in: own.group, by: me)
                    }
                    try db.removeMember(me.id, from: own.group.id, at: me.now)
                }
            },
        ]
    }
}

extension Transaction {
    func ban(_ person: ID<Account>, from id: ID<Group>, by leader: ID<Account>?, at now: Instant) throws {
        try dropConsent(of: person, toJoin: id)
        try clearOutsider(person, of: id)
        try setOutsider(person, of: id, as: .banned, by: leader, at: now)
    }

    func expel(_ person: ID<Account>, from id: ID<Group>, by me: Onlooker) throws {
        let own = try membership(of: me, in: id)
        try own.requireLeading()
        guard let theirs = try role(of: person, in: id) else { throw Problem.notFound }
        guard own.role.outranks(theirs) else {
            throw Problem(
                403, "notAllowed", "Only the leader can remove a co-leader, and nobody can remove the leader.")
        }
        try noteParting(of: me.id, from: person, in: id, at: me.now)
        try removeMember(person, from: id, at: me.now)
        let notice = Notice(
            kind: .groupNews, text: "You are no longer in “\(own.group.name)”.", link: "/groups",
            subject: id.description)
        try notify(person, of: notice, at: me.now)
    }

    /// Leaders are given names that others are not, or a block would put a member beyond their reach.
    fileprivate func memberList(_ own: Membership, for me: Onlooker, page: PageRequest) throws -> Page<GroupMember> {
        let rows = try all(
            """
            SELECT \(companionOf: me), members.role, joined_at, turn
            FROM \(fixed: Person.tables) JOIN group_members members ON members.account_id = accounts.id
            WHERE group_id = \(own.group.id) AND turn > \(page.after.number)
                AND \(own.role.leads ? me.isReached(by: .roster) : own.getsPostsOfAccount(as: me))
            ORDER BY turn LIMIT \(page.rowsToFetch)
            """
        ) { row in
            let member = GroupMember(who: try Companion(&row), role: try row.nextCase(), joinedAt: try row.next())
            return (item: member, place: PageRequest.Place(number: try row.next()))
        }
        return Page(rows, for: page)
    }
}
