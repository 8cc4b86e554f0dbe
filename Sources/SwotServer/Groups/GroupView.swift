import SwotHTTP
import SwotRules
import SwotStore

/// A group as one viewer may see it.
struct GroupView: Codable, Reply {
    /// Where the viewer stands.
    enum Standing: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case outsider, asked, invited, banned, member, coLeader, leader
    }

    let id: ID<Group>
    let kind: Group.Kind
    let name: String
    let description: String
    let picture: String?
    let isPublic: Bool
    let standing: Standing
    /// Left out when an outsider looks at a private group.
    let details: GroupDetails?

    init(_ group: Group, standing: Standing) {
        (id, kind, name, description) = (group.id, group.kind, group.name, group.description)
        (picture, isPublic, self.standing) = (group.picture, group.isPublic, standing)
        details =
            group.isPublic || GroupRole(rawValue: standing.rawValue) != nil
            ? GroupDetails(
                tags: group.tags, city: group.city, size: group.size, hasChat: group.hasChat,
                hasLeaderboard: group.hasLeaderboard) : nil
    }
}

struct GroupDetails: Codable {
    let tags: [String]
    let city: String
    let size: Int
    let hasChat: Bool
    let hasLeaderboard: Bool
}

extension Transaction {
    func visible(_ id: ID<Group>, to me: Onlooker) throws -> GroupView {
        guard let view = try view(of: id, for: me) else { throw Problem.notFound }
        return view
    }

    /// Unless they were invited, an outsider sees a group only if they could find its leader, and a child never does.
    func view(of id: ID<Group>, for me: Onlooker) throws -> GroupView? {
        let found: (Group, GroupView.Standing?, GroupView.Standing?, Bool)? = try first(
            """
            SELECT \(fixed: Group.columns),
                (SELECT role FROM group_members WHERE group_id = groups.id AND account_id = \(me.id)),
                (SELECT state FROM group_outsiders WHERE group_id = groups.id AND account_id = \(me.id)),
                (SELECT COUNT(*) FROM group_members JOIN accounts ON accounts.id = account_id
                    WHERE group_id = groups.id AND group_members.role = 'leader' AND suspended_at IS NULL
                        AND \(knownTo: me))
            FROM groups WHERE id = \(id)
            """
        ) { (try Group(&$0), try $0.nextCaseIfAny(), try $0.nextCaseIfAny(), try $0.next()) }
        guard let (group, role, state, knowsLeader) = found, !(me.age == .child && group.isPublic) else { return nil }
        if let role { return GroupView(group, standing: role) }
        guard group.kind == .group, state != .banned, state == .invited || knowsLeader && me.age != .child else {
            return nil
        }
        return GroupView(group, standing: state ?? .outsider)
    }
}
