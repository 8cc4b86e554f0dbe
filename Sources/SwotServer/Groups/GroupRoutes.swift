import SwotHTTP
import SwotRules
import SwotStore

/// What a leader chooses about a group. Whatever is left out takes its first value.
private struct GroupForm: Decodable, RequestBody {
    let name: String
    let description: String?
    let tags: [String]?
    let city: String?
    let isPublic: Bool?
    let hasChat: Bool?
    let hasLeaderboard: Bool?
}

/// How much awaits the viewer in one of their groups.
private struct GroupAlerts: Codable, Reply {
    let unread: Int
    let requests: Int
    let reports: Int
}

private struct OwnGroup: Codable {
    let group: GroupView
    let alerts: GroupAlerts
}

extension RateLimits.Rule {
    fileprivate static let newGroups = Self(burst: 10, interval: 600, cause: "You have made many groups just now.")
}

extension API {
    static var groups: [Endpoint] {
        [
            chats, groupLives, groupPictures, joiningGroups, groupMembers, announcements, groupStacks, groupLeaderboard,
            meetups, meetupGuests, calendars, discovery, oneSearch, safetyReports, partings, suspensions,
        ].flatMap { $0 }
    }

    private static var groupLives: [Endpoint] {
        [
            Endpoint("GET", "groups", "List your groups, and those that you have asked or been invited to join") {
                call, learner in
                try await call.read(as: learner) { db, me in
                    let views = try db.ids(
                        """
                        SELECT group_id FROM group_members WHERE account_id = \(me.id)
                        UNION SELECT group_id FROM group_outsiders WHERE account_id = \(me.id)
                        UNION SELECT group_id FROM join_consents WHERE account_id = \(me.id) AND state = 'waiting'
                        """
                    ).compactMap { try db.view(of: $0, for: me) }.filter { $0.kind == .group }
                    return Page(
                        all: try views.sorted { ($0.name.searchKey, $0.id) < ($1.name.searchKey, $1.id) }
                            .map { OwnGroup(group: $0, alerts: try db.alerts(in: $0.id, for: me)) })
                }
            },

            Endpoint("POST", "groups", "Make a group, and lead it", takes: GroupForm.self) { call, learner in
                let tries: [(RateLimits.Rule, String)] = [(.newGroups, learner.id.description)]
                try call.limits.take(tries)
                do {
                    return try await call.write(as: learner) { db, me in
                        let id = try db.addGroup(kind: .group, name: call.body.name, leader: me.id, at: me.now)
                        try db.save(call.body, as: id, by: me)
                        // It has had no private time.
                        try db.run("UPDATE groups SET opened_at = 0 WHERE id = \(id)")
                        return try db.visible(id, to: me)
                    }
                } catch {
                    call.limits.refund(tries)
                    throw error
                }
            }.creating,

            Endpoint("GET", "groups/:id", "Read as much of a group as you may see") { call, learner in
                try await call.read(as: learner) { try $0.visible(call.request.id(Group.self), to: $1) }
            },

            Endpoint("GET", "groups/:id/alerts", "Count what awaits you in a group") { call, learner in
                try await call.read(as: learner) { db, me in
                    try db.alerts(in: db.membership(of: me, in: call.request.id(Group.self)).group.id, for: me)
                }
            },

            Endpoint("PUT", "groups/:id", "Edit a group that you lead", takes: GroupForm.self) { call, learner in
                try await call.write(as: learner) { db, me in
                    let id = try call.request.id(Group.self)
                    try db.membership(of: me, in: id, kind: .group).requireLeading()
                    try db.save(call.body, as: id, by: me)
                    return try db.visible(id, to: me)
                }
            },

            Endpoint("DELETE", "groups/:id", "Delete your group, with its events and chat") { call, learner in
                try await call.change(as: learner) { db, me in
                    let own = try db.membership(of: me, in: call.request.id(Group.self), kind: .group)
                    try own.requireTheLead()
                    try db.close(own.group, by: me.id, at: me.now)
                }
            },
        ]
    }

    private static var groupPictures: [Endpoint] {
        [
            Endpoint("GET", "groups/:id/picture", "Get a group's picture") { call, learner in
                try await call.read(as: learner) { db, me in
                    let id = try db.visible(call.request.id(Group.self), to: me).id
                    return try FileReply(
                        privateJPEG: db.value("SELECT bytes FROM group_pictures WHERE group_id = \(id)"))
                }
            }.asking("v", "Anything. It gives each new picture a new address."),

            Endpoint("PUT", "groups/:id/picture", "Set a group's picture", takes: Upload.self) { call, learner in
                let id = try call.request.id(Group.self)
                try await call.read(as: learner) { try $0.membership(of: $1, in: id).requireLeading() }
                try call.limits.take([(.pictures, learner.id.description)])
                let jpeg = try await Portrait.make(from: call.body.bytes)
                return try await call.change(as: learner) { try $0.setPicture(jpeg, ofGroup: id, by: $1) }
            }.taking(upTo: Portrait.mostBytes),

            Endpoint("DELETE", "groups/:id/picture", "Remove a group's picture") { call, learner in
                try await call.change(as: learner) {
                    try $0.setPicture(nil, ofGroup: call.request.id(Group.self), by: $1)
                }
            },
        ]
    }
}

extension Transaction {
    /// Deletes a group and tells its members.
    func close(_ group: Group, by closer: ID<Account>, at now: Instant) throws {
        let told = try members(of: group.id).filter { $0 != closer }
        try deleteGroup(group.id, at: now)
        let notice = Notice(
            kind: .groupNews, text: "“\(group.name)” has closed.", link: "/groups", subject: group.id.description)
        for member in told { try notify(member, of: notice, at: now) }
    }

    fileprivate func save(_ form: GroupForm, as id: ID<Group>, by me: Onlooker) throws {
        let name = try Group.name.check(form.name)
        let description = try TextLimit("The description", longest: 2000, isOptional: true).check(
            form.description ?? "")
        let (tags, city) = (try ProfileRules.interests(form.tags ?? []), try ProfileRules.city(form.city ?? ""))
        let isPublic = form.isPublic ?? false
        if isPublic, try !group(id).isPublic { try open(id, by: me) }
        // A private group's tags and city are for its members, so no search may match them.
        let words = Keywords.stored(isPublic ? [name] + tags : [name])
        try run(
            """
            UPDATE groups SET name = \(name), description = \(description), tags = \(tags.json.text), city = \(city),
                city_key = \(isPublic ? Keywords.key(of: city) : ""), words = \(words),
                is_public = \(isPublic), has_chat = \(form.hasChat ?? true),
                has_leaderboard = \(form.hasLeaderboard ?? true)
            WHERE id = \(id)
            """)
        try refreshScreens(ofGroup: id)
    }

    /// Readies a private group to be public. Whoever joins from now on reads nothing of what went before.
    private func open(_ id: ID<Group>, by me: Onlooker) throws {
        try me.require(.inviteThePublic, orSay: "Your group must stay private. Invite your friends to it.")
        for member: ID<Account> in try ids(
            """
            SELECT account_id FROM group_members JOIN accounts ON accounts.id = account_id
            WHERE group_id = \(id) AND \(me.isReached { $0.sender.may(.beLookedAfter) })
            """) where try !party(member, at: me.now).may(.inviteThePublic)
        {
            throw Problem(409, "hasChildren", "This group has a child in it, so it must stay private.")
        }
        // What a parent agreed to was a private group.
        for child: ID<Account> in try ids("SELECT account_id FROM join_consents WHERE group_id = \(id)") {
            try turnBack(child, from: id)
        }
        try run("UPDATE groups SET opened_at = \(me.now) WHERE id = \(id) ")
    }

    fileprivate func setPicture(_ jpeg: [UInt8]?, ofGroup id: ID<Group>, by me: Onlooker) throws {
        try membership(of: me, in: id).requireLeading()
        try run("DELETE FROM group_pictures WHERE group_id = \(id)")
        if let jpeg { try run("INSERT INTO group_pictures (group_id, bytes) VALUES (\(id), \(jpeg))") }
        try run("UPDATE groups SET picture = \(jpeg.map(Portrait.version)) WHERE id = \(id)")
        try refreshScreens(ofGroup: id)
    }

    fileprivate func alerts(in id: ID<Group>, for me: Onlooker) throws -> GroupAlerts {
        let leads = try role(of: me.id, in: id)?.leads == true
        let chat = try chatIfAny(id.chat, for: me)
        return GroupAlerts(
            unread: try chat.map { try reading(of: $0, by: me) }.map { $0.isMuted ? 0 : $0.unread } ?? 0,
            requests: leads ? try countRequests(toJoin: id, for: me) : 0,
            reports: leads ? try countReports(in: id, for: me) : 0)
    }
}
