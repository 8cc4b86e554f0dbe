import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules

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
                    guard person != me.id else { throw Invalid(.yourself, "Hand the lead to someone else instead.") }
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
