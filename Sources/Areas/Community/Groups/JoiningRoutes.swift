import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension RateLimits.Rule {
    fileprivate static let joins = Self(burst: 40, interval: 60, cause: "You have joined many groups just now.")
    static let groupInvitations = Self(burst: 100, interval: 20, cause: "You have sent many invitations just now.")
}

extension API {
    static var joiningGroups: [Endpoint] {
        [
            Endpoint("POST", "groups/:id/join", "Join a public group, or ask to join a private one") { call, learner in
                try call.limits.take([(.joins, learner.id.description)])
                return try await call.write(as: learner) { db, me in
                    let id = try call.request.id(Group.self)
                    try db.enter(db.group(db.visible(id, to: me).id), as: me)
                    return try db.visible(id, to: me)
                }
            },

            Endpoint("GET", "groups/:id/outsiders", "List who has asked to join, been invited or been banned") {
                call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    let id = try call.request.id(Group.self)
                    let own = try db.membership(of: me, in: id)
                    try own.requireLeading()
                    return try db.outsiders(of: own.group, for: me, page: page)
                }
            }.paged,

            answeringRequest("accept", "Let someone into a group or a class") { db, group, asker, me in
                try db.letIn(asker, to: group, by: me)
            },

            answeringRequest("decline", "Turn a request down, quietly") { db, group, asker, _ in
                try db.turnBack(asker, from: group.id)
            },

            Endpoint("PUT", "groups/:id/invitations/:person", "Invite a friend to a group") { call, learner in
                try call.limits.take([(.groupInvitations, learner.id.description)])
                return try await call.change(as: learner) { db, me in
                    let own = try db.membership(of: me, in: call.request.id(Group.self), kind: .group)
                    if !own.group.isPublic { try own.requireLeading() }
                    try db.invite(call.request.id(Account.self, at: 1), to: own.group, by: me)
                }
            },

            Endpoint("DELETE", "groups/:id/outsiders/:person", "Take back an invitation, or lift a ban") {
                call, learner in
                try await call.change(as: learner) { db, me in
                    let (id, person) = (try call.request.id(Group.self), try call.request.id(Account.self, at: 1))
                    try db.membership(of: me, in: id).requireLeading()
                    guard try db.standing(ofOutsider: person, in: id) != nil else { throw Problem.notFound }
                    try db.dropConsent(of: person, toJoin: id)
                    try db.clearOutsider(person, of: id)
                }
            },

            Endpoint("POST", "groups/:id/invitation/accept", "Accept your invitation") { call, learner in
                try await call.change(as: learner) { db, me in
                    let group = try db.visible(call.request.id(Group.self), to: me)
                    guard try db.standing(ofOutsider: me.id, in: group.id) == .invited else { throw Problem.notFound }
                    try db.enter(db.group(group.id), as: me)
                }
            },

            Endpoint("POST", "groups/:id/invitation/decline", "Decline your invitation, or take back your request") {
                call, learner in
                try await call.change(as: learner) { db, me in
                    let id = try call.request.id(Group.self)
                    let standing = try db.standing(ofOutsider: me.id, in: id)
                    guard try standing == .invited || standing == .asked || db.isWaitingForParent(me.id, toJoin: id)
                    else {
                        throw Problem.notFound
                    }
                    try db.turnBack(me.id, from: id)
                }
            },
        ]
    }

    private static func answeringRequest(
        _ verb: String, _ summary: String,
        answer: @escaping @Sendable (Transaction, Group, ID<Account>, Viewer) throws -> Void
    ) -> Endpoint {
        Endpoint("POST", "groups/:id/requests/:person/" + verb, summary) { call, learner in
            try await call.change(as: learner) { db, me in
                let own = try db.membership(of: me, in: call.request.id(Group.self))
                try own.requireLeading()
                let asker = try call.request.id(Account.self, at: 1)
                guard try db.standing(ofOutsider: asker, in: own.group.id) == .asked,
                    try db.reach(from: asker, to: me).allows(.roster)
                else { throw Problem.notFound }
                try answer(db, own.group, asker, me)
            }
        }
    }
}
