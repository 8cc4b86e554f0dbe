import SwotHTTP
import SwotRules
import SwotStore

private struct GroupOutsider: Codable {
    let who: Companion
    let standing: GroupView.Standing
}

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
        answer: @escaping @Sendable (Transaction, Group, ID<Account>, Onlooker) throws -> Void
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

extension Transaction {
    func countRequests(toJoin id: ID<Group>, for me: Onlooker) throws -> Int {
        try value(
            """
            SELECT COUNT(*) FROM group_outsiders JOIN accounts ON accounts.id = account_id
            WHERE group_id = \(id) AND state = 'asked' AND \(me.isReached(by: .roster))
            """) ?? 0
    }

    fileprivate func invite(_ friend: ID<Account>, to group: Group, by me: Onlooker) throws {
        try require(.friendship, from: me, to: friend)
        guard try role(of: friend, in: group.id) == nil else { return }
        let them = try onlooker(friend, at: me.now)
        if group.isPublic { try them.require(.browse, orSay: "A child can only be in private groups.") }
        guard try mayJoin(group, as: them) else {
            throw Problem(409, "cannotJoin", "They cannot be invited to this group.")
        }
        let standing = try standing(ofOutsider: friend, in: group.id)
        if standing == .asked { return try letIn(friend, to: group, by: me) }
        guard standing == nil else { return }
        try setOutsider(friend, of: group.id, as: .invited, by: me.id, at: me.now)
        let notice = Notice(
            kind: .groupInvitation, from: me.id, text: "invited you to “\(group.name)”.", link: group.link,
            subject: group.id.description, answerPath: "groups/\(group.id)/invitation")
        try notify(friend, of: notice, at: me.now)
    }

    /// A leader is given the name of whoever has come to them, and otherwise only of those in their company.
    fileprivate func outsiders(of group: Group, for me: Onlooker, page: PageRequest) throws -> Page<GroupOutsider> {
        let hasCome: SQL = """
            state = 'asked' OR inviter_id = \(me.id) OR banned_by = \(me.id)
                OR state = 'banned' AND 1 = \(group.company != .privateGroup)
            """
        let rows = try all(
            """
            SELECT \(companionOf: me), state, outsiders.created_at
            FROM \(fixed: Person.tables) JOIN group_outsiders outsiders ON outsiders.account_id = accounts.id
            WHERE group_id = \(group.id) AND \(me.isReached(by: .roster, if: hasCome, else: .company))
                AND (outsiders.created_at, accounts.id) < (\(page.before), \(page.after.id))
            ORDER BY outsiders.created_at DESC, accounts.id DESC LIMIT \(page.rowsToFetch)
            """
        ) { row in
            let item = GroupOutsider(who: try Companion(&row), standing: try row.nextCase())
            return (item: item, place: PageRequest.Place(number: try row.next(), id: item.who.person.id.description))
        }
        return Page(rows, for: page)
    }
}
