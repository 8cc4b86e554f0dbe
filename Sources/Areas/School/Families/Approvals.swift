import AccountsArea
import CommunityArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// Something that waits for a parent's yes.
struct Approval: Codable {
    enum Kind: String, CaseIterable, Codable, JSONConvertible {
        case friend, group, `class`, parent
    }

    let id: ID<Approval>
    let kind: Kind
    /// The person's, or the group's.
    let name: String
    /// Whether the person, or anyone who leads the group, is 18 or over.
    let isAdult: Bool
    /// Of an adult, since anyone can choose any name.
    var username: String?
    var group: ChildsGroup?

    init(id: ID<Approval>, _ kind: Kind, _ person: ChildsContact) {
        (self.id, self.kind, name, isAdult) = (id, kind, person.name, person.isAdult)
    }

    init(id: ID<Approval>, _ group: ChildsGroup) {
        (self.id, kind, name, self.group) = (id, group.kind == .class ? .class : .group, group.name, group)
        isAdult = group.leaders.contains(where: \.isAdult)
    }
}

extension Transaction {
    func approvals(for child: ID<Account>, at now: Instant) throws -> [Approval] {
        let adults = try all(
            """
            SELECT family_requests.id, parent_id FROM family_requests JOIN accounts ON accounts.id = parent_id
            WHERE account_id = \(child) AND family_requests.id IS NOT NULL
                AND \(viewer(child, at: now).isReached(by: .code))
            ORDER BY family_requests.created_at, parent_id
            """
        ) { row in
            let (id, adult): (ID<Approval>, ID<Account>) = (try row.next(), try row.next())
            var approval = Approval(id: id, .parent, try contact(adult, at: now))
            approval.username = try relative(adult).username
            return approval
        }
        return try adults + waitingFriends(of: child, at: now) + waitingGroups(of: child, at: now)
    }

    func answer(_ id: ID<Approval>, isApproved: Bool, by parent: Viewer) throws {
        let found: (Approval.Kind, ID<Account>, ID<Account>)? = try first(
            """
            SELECT 'friend', account_id, friend_id FROM friend_approvals WHERE id = \(id)
            UNION ALL SELECT 'parent', account_id, parent_id FROM family_requests WHERE id = \(id)
            UNION ALL SELECT 'group', account_id, group_id FROM join_consents WHERE id = \(id) AND state = 'waiting'
            """
        ) { (try $0.nextCase(), try $0.next(), try $0.next()) }
        guard let (kind, child, other) = found else { throw Problem.notFound }
        let (link, now) = (try link(from: parent.id, to: child, at: parent.now), parent.now)
        switch kind {
        case .friend: try answer(friend: other, of: link, isApproved: isApproved, at: now)
        case .group, .class: try answer(joining: other.cast(to: Group.self), of: link, isApproved: isApproved, at: now)
        case .parent where isApproved: try approveLink(from: other, to: child, proof: link.proof, at: now)
        case .parent: try refuse(other, for: link, at: now)
        }
    }

    func waitingFriends(of child: ID<Account>, at now: Instant) throws -> [Approval] {
        let me = try viewer(child, at: now)
        // Their parent may have left, or they may have turned 18.
        guard me.party.isSupervised else { return [] }
        return try all(
            """
            SELECT friend_approvals.id, friend_id FROM friend_approvals JOIN accounts ON accounts.id = friend_id
            WHERE account_id = \(child) AND \(me.isReached(by: .code)) ORDER BY friend_approvals.created_at, friend_id
            """
        ) { row in
            let (id, friend) = (try row.next(ID<Approval>.self), try contact(row.next(), at: now))
            var approval = Approval(id: id, .friend, friend)
            if friend.isAdult { approval.username = try relative(friend.id).username }
            return approval
        }
    }

    func waitingGroups(of child: ID<Account>, at now: Instant) throws -> [Approval] {
        let me = try viewer(child, at: now)
        let waiting: [(ID<Approval>, Group)] = try all(
            "SELECT id, group_id FROM join_consents WHERE account_id = \(child) AND state = 'waiting' ORDER BY created_at, id"
        ) { (try $0.next(), try group($0.next())) }
        return try waiting.filter { try mayJoin($1, as: me) }.map { try Approval(id: $0, childsGroup($1, at: now)) }
    }
}
