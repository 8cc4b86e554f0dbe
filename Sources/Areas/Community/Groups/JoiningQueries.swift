import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

struct GroupOutsider: Codable {
    let who: Companion
    let standing: GroupView.Status
}

extension Transaction {
    func countRequests(toJoin id: ID<Group>, for me: Viewer) throws -> Int {
        try value(
            """
            SELECT COUNT(*) FROM group_outsiders JOIN accounts ON accounts.id = account_id
            WHERE group_id = \(id) AND state = 'asked' AND \(me.isReached(by: .roster))
            """) ?? 0
    }

    func invite(_ friend: ID<Account>, to group: Group, by me: Viewer) throws {
        try require(.friendship, from: me, to: friend)
        guard try role(of: friend, in: group.id) == nil else { return }
        let them = try viewer(friend, at: me.now)
        if group.isPublic { try them.require(.browse, orSay: "A child can only be in private groups.") }
        guard try mayJoin(group, as: them) else {
            throw Problem(409, .cannotJoin, "They cannot be invited to this group.")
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
    func outsiders(of group: Group, for me: Viewer, page: PageRequest) throws -> Page<GroupOutsider> {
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
