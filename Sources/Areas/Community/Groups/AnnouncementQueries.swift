import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

struct Announcement: Codable, Reply {
    let id: ID<Announcement>
    let author: Companion
    let text: String
    let at: Instant
}

extension Transaction {
    func announce(_ text: String, in group: Group, by me: Viewer) throws -> Announcement {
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

    func announcements(in own: Membership, for me: Viewer, page: PageRequest) throws -> Page<Announcement> {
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

    func delete(_ id: ID<Announcement>, from group: ID<Group>) throws {
        guard try changes("DELETE FROM announcements WHERE id = \(id) AND group_id = \(group)") else {
            throw Problem.notFound
        }
        try noteEnding(.announcement(id.description))
        try refreshScreens(ofGroup: group)
    }
}
