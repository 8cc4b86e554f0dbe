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
                    try db.join(db.visible(id, to: me), as: me)
                    return try db.visible(id, to: me)
                }
            },

            Endpoint("GET", "groups/:id/outsiders", "List who has asked to join, been invited or been banned") {
                call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    let id = try call.request.id(Group.self)
                    try db.membership(of: me, in: id, kind: .group).requireLeading()
                    return try db.outsiders(of: id, for: me, page: page)
                }
            }.paged,

            answeringRequest("accept", "Let someone in") { db, group, asker, now in
                try db.addMember(asker, to: group.id, at: now)
                try db.notify(asker, of: group.news("You are now in “\(group.name)”."), at: now)
            },

            answeringRequest("decline", "Turn a request down, quietly") { db, group, asker, _ in
                try db.clearOutsider(asker, of: group.id)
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
                    try db.membership(of: me, in: id, kind: .group).requireLeading()
                    guard try db.standing(ofOutsider: person, in: id) != nil else { throw Problem.notFound }
                    try db.clearOutsider(person, of: id)
                }
            },

            Endpoint("POST", "groups/:id/invitation/accept", "Accept your invitation") { call, learner in
                try await call.change(as: learner) { db, me in
                    let group = try db.visible(call.request.id(Group.self), to: me)
                    guard group.standing == .invited else { throw Problem.notFound }
                    try db.join(group, as: me)
                }
            },

            Endpoint("POST", "groups/:id/invitation/decline", "Decline your invitation, or take back your request") {
                call, learner in
                try await call.change(as: learner) { db, me in
                    let id = try call.request.id(Group.self)
                    let standing = try db.standing(ofOutsider: me.id, in: id)
                    guard standing == .invited || standing == .asked else { throw Problem.notFound }
                    try db.clearOutsider(me.id, of: id)
                }
            },
        ]
    }

    private static func answeringRequest(
        _ verb: String, _ summary: String,
        answer: @escaping @Sendable (Transaction, Group, ID<Account>, Instant) throws -> Void
    ) -> Endpoint {
        Endpoint("POST", "groups/:id/requests/:person/" + verb, summary) { call, learner in
            try await call.change(as: learner) { db, me in
                let own = try db.membership(of: me, in: call.request.id(Group.self), kind: .group)
                try own.requireLeading()
                let asker = try call.request.id(Account.self, at: 1)
                guard try db.standing(ofOutsider: asker, in: own.group.id) == .asked else { throw Problem.notFound }
                try answer(db, own.group, asker, me.now)
            }
        }
    }
}

extension Transaction {
    func standing(ofOutsider account: ID<Account>, in group: ID<Group>) throws -> GroupView.Standing? {
        try first("SELECT state FROM group_outsiders WHERE group_id = \(group) AND account_id = \(account)") {
            try $0.nextCase()
        }
    }

    func setOutsider(
        _ account: ID<Account>, of group: ID<Group>, as standing: GroupView.Standing, inviter: ID<Account>? = nil,
        at now: Instant
    ) throws {
        try run(
            """
            INSERT INTO group_outsiders (group_id, account_id, state, inviter_id, created_at)
            VALUES (\(group), \(account), \(standing.rawValue), \(inviter), \(now))
            """)
        refreshGroupScreens(of: try leaders(of: group) + [account])
    }

    /// Ends a request, an invitation or a ban, and takes back its notices.
    func clearOutsider(_ account: ID<Account>, of group: ID<Group>) throws {
        guard try changes("DELETE FROM group_outsiders WHERE group_id = \(group) AND account_id = \(account)") else {
            return
        }
        let leaders = try leaders(of: group)
        for leader in leaders {
            try withdrawNotice(.groupInvitation, from: account, about: group.description, to: leader)
        }
        try withdrawNotices(about: group.description, to: account)
        refreshGroupScreens(of: leaders + [account])
    }

    fileprivate func join(_ group: GroupView, as me: Onlooker) throws {
        guard GroupRole(rawValue: group.standing.rawValue) == nil else { return }
        if group.isPublic || group.standing == .invited { return try addMember(me.id, to: group.id, at: me.now) }
        guard group.standing == .outsider else { return }
        try setOutsider(me.id, of: group.id, as: .asked, at: me.now)
        let notice = Notice(
            kind: .groupInvitation, from: me.id, text: "would like to join “\(group.name)”.",
            link: "/groups/\(group.id)/members", subject: group.id.description,
            answerPath: "groups/\(group.id)/requests/\(me.id)")
        for leader in try leaders(of: group.id) where try tie(from: leader, to: me.id) != .blocked {
            try notify(leader, of: notice, at: me.now)
        }
    }

    fileprivate func invite(_ friend: ID<Account>, to group: Group, by me: Onlooker) throws {
        guard try tie(from: me.id, to: friend) == .friend else { throw Problem.notFound }
        guard try role(of: friend, in: group.id) == nil else { return }
        guard try !group.isPublic || ageGroup(of: friend, at: me.now) != .child else {
            throw Problem(403, "childAccount", "A child can only be in private groups.")
        }
        let leader = try leader(of: group.id) ?? me.id
        let standing = try standing(ofOutsider: friend, in: group.id)
        guard standing != .banned, try tie(from: leader, to: friend) != .blocked else {
            throw Problem(409, "cannotJoin", "They cannot be invited to this group.")
        }
        if standing == .asked { return try addMember(friend, to: group.id, at: me.now) }
        guard standing == nil else { return }
        try setOutsider(friend, of: group.id, as: .invited, inviter: me.id, at: me.now)
        let notice = Notice(
            kind: .groupInvitation, from: me.id, text: "invited you to “\(group.name)”.", link: group.link,
            subject: group.id.description, answerPath: "groups/\(group.id)/invitation")
        try notify(friend, of: notice, at: me.now)
    }

    /// A leader sees whoever has asked or been banned, but of others' invitations only those to people in their company.
    fileprivate func outsiders(of id: ID<Group>, for me: Onlooker, page: PageRequest) throws -> Page<GroupOutsider> {
        let rows = try all(
            """
            SELECT \(companionOf: me), state, outsiders.created_at
            FROM \(fixed: Person.tables) JOIN group_outsiders outsiders ON outsiders.account_id = accounts.id
            WHERE group_id = \(id) AND (state <> 'invited' OR \(inCompanyOf: me))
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
