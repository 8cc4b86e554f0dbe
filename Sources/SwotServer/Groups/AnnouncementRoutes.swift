import SwotHTTP
import SwotRules
import SwotStore

private struct Announcement: Codable, Reply {
    let id: ID<Announcement>
    let author: Companion
    let text: String
    let at: Instant
}

private struct NewAnnouncement: Decodable, RequestBody {
    let text: String
}

extension RateLimits.Rule {
    fileprivate static let announcements = Self(burst: 20, interval: 120, cause: "You have announced a lot just now.")
}

extension API {
    static var announcements: [Endpoint] {
        [
            Endpoint("GET", "groups/:id/announcements", "List a group's announcements, newest first") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    try db.announcements(
                        in: db.membership(of: me, in: call.request.id(Group.self)), for: me, page: page)
                }
            }.paged,

            Endpoint("POST", "groups/:id/announcements", "Tell every member something", takes: NewAnnouncement.self) {
                call, learner in
                let text = try TextLimit("The announcement", longest: 4000).check(call.body.text)
                try call.limits.take([(.announcements, learner.id.description)])
                return try await call.write(as: learner) { db, me in
                    let own = try db.membership(of: me, in: call.request.id(Group.self))
                    try own.requireLeading()
                    return try db.announce(text, in: own.group, by: me)
                }
            }.creating,

            Endpoint("DELETE", "groups/:id/announcements/:announcement", "Delete an announcement") { call, learner in
                try await call.change(as: learner) { db, me in
                    let (group, id) = (try call.request.id(Group.self), try call.request.id(Announcement.self, at: 1))
                    try db.membership(of: me, in: group).requireLeading()
                    guard try db.changes("DELETE FROM announcements WHERE id = \(id) AND group_id = \(group)") else {
                        throw Problem.notFound
                    }
                    try db.noteEnding(.announcement(id.description))
                    try db.refreshScreens(ofGroup: group)
                }
            },
        ]
    }
}

extension Transaction {
    fileprivate func announce(_ text: String, in group: Group, by me: Onlooker) throws -> Announcement {
        let id = ID<Announcement>.new()
        try run(
            """
            INSERT INTO announcements (id, group_id, account_id, text, created_at)
            VALUES (\(id), \(group.id), \(me.id), \(text), \(me.now))
            """)
        let readers: [ID<Account>] = try ids(
            """
            SELECT accounts.id FROM group_members JOIN accounts ON accounts.id = account_id
            WHERE group_id = \(group.id) AND accounts.id <> \(me.id) AND \(me.reaches(by: .lead))
            """)
        let notice = group.news("There is a new announcement in “\(group.name)”.")
        for reader in readers { try notify(reader, of: notice, at: me.now) }
        try refreshScreens(ofGroup: group.id)
        let author = try first(
            "SELECT \(companionOf: me) FROM \(fixed: Person.tables) WHERE accounts.id = \(me.id)", Companion.init)
        guard let author else { throw Problem.notFound }
        return Announcement(id: id, author: author, text: text, at: me.now)
    }

    fileprivate func announcements(in own: Membership, for me: Onlooker, page: PageRequest) throws -> Page<Announcement>
    {
        let rows = try all(
            """
            SELECT \(companionOf: me), announcements.id, text, announcements.created_at
            FROM \(fixed: Person.tables) JOIN announcements ON announcements.account_id = accounts.id
            WHERE group_id = \(own.group.id) AND announcements.created_at > \(own.readsAfter)
                AND \(own.getsPostsOfAccount(as: me))
                AND (announcements.created_at, announcements.id) < (\(page.before), \(page.after.id))
            ORDER BY announcements.created_at DESC, announcements.id DESC LIMIT \(page.rowsToFetch)
            """
        ) { row in
            let author = try Companion(&row)
            return Announcement(id: try row.next(), author: author, text: try row.next(), at: try row.next())
        }
        return Page(rows.map { ($0, .init(number: $0.at.milliseconds, id: $0.id.description)) }, for: page)
    }
}
