import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// A group as one viewer may see it.
package struct GroupView: Codable, Reply {
    /// Where the viewer stands.
    package enum Status: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case outsider, asked, invited, banned, member, coLeader, leader
        /// Waiting for a parent.
        case held
    }

    package let id: ID<Group>
    let kind: Group.Kind
    package let name: String
    let description: String
    package let picture: String?
    package let isPublic: Bool
    let standing: Status
    /// Left out when an outsider looks at a private group.
    package let details: GroupDetails?

    init(_ group: Group, standing: Status) {
        (id, kind, name, description) = (group.id, group.kind, group.name, group.description)
        (picture, isPublic, self.standing) = (group.picture, group.isPublic, standing)
        details =
            group.isPublic || GroupRole(rawValue: standing.rawValue) != nil
            ? GroupDetails(
                tags: group.tags, city: group.city, size: group.size, hasChat: group.hasChat,
                hasLeaderboard: group.hasLeaderboard) : nil
    }
}

package struct GroupDetails: Codable {
    let tags: [String]
    package let city: String
    package let size: Int
    let hasChat: Bool
    let hasLeaderboard: Bool
}

extension Transaction {
    func visible(_ id: ID<Group>, to me: Viewer) throws -> GroupView {
        guard let view = try view(of: id, for: me) else { throw Problem.notFound }
        return view
    }

    func view(of id: ID<Group>, for me: Viewer, inSearch: Bool = false) throws -> GroupView? {
        let found: (Group, GroupView.Status?, ID<Account>?)? = try first(
            """
            SELECT \(fixed: Group.columns),
                (SELECT role FROM group_members WHERE group_id = groups.id AND account_id = \(me.id)),
                (SELECT account_id FROM group_members WHERE group_id = groups.id AND role = 'leader')
            FROM groups WHERE id = \(id)
            """
        ) { (try Group(&$0), try $0.nextCaseIfAny(), try $0.next()) }
        guard let (group, role, leader) = found, !group.isPublic || me.may(.browse) else { return nil }
        if let role { return GroupView(group, standing: role) }
        guard let leader, group.kind == .group else { return nil }
        let state = try standing(ofOutsider: me.id, in: id)
        guard try state == .invited || reach(from: leader, to: me).showsGroup(group.company, inSearch: inSearch),
            try mayJoin(group, as: me)
        else { return nil }
        return GroupView(group, standing: try isWaitingForParent(me.id, toJoin: id) ? .held : state ?? .outsider)
    }
}
