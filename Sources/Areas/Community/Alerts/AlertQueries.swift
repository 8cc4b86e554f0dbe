import AccountsArea
import SwotHTTP
import SwotRules
import SwotStore

/// How much awaits the viewer in one of their groups.
struct GroupAlerts: Codable, Reply {
    let unread: Int
    let requests: Int
    let reports: Int
}

extension Transaction {
    func alerts(in id: ID<Group>, for me: Viewer) throws -> GroupAlerts {
        let leads = try role(of: me.id, in: id)?.leads == true
        let chat = try chatIfAny(id.chat, for: me)
        return GroupAlerts(
            unread: try chat.map { try reading(of: $0, by: me) }.map { $0.isMuted ? 0 : $0.unread } ?? 0,
            requests: leads ? try countRequests(toJoin: id, for: me) : 0,
            reports: leads ? try countReports(in: id, for: me) : 0)
    }

    func groups(knownTo me: Viewer) throws -> [ID<Group>] {
        try ids(
            """
            SELECT group_id FROM group_members WHERE account_id = \(me.id)
            UNION SELECT group_id FROM group_outsiders WHERE account_id = \(me.id)
            UNION SELECT group_id FROM join_consents WHERE account_id = \(me.id) AND state = 'waiting'
            """
        )
    }
}
