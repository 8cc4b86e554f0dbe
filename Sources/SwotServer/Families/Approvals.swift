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

extension API {
    static var approvals: [Endpoint] {
        [("accept", "Approve"), ("decline", "Refuse")].map { word, verb in
            Endpoint("POST", "family/approvals/:id/\(word)", "\(verb) your child's new friend, group, class or parent")
            {
                call, learner in
                try await call.change(as: learner) {
                    try $0.answer(call.request.id(Approval.self), isApproved: word == "accept", by: $1)
                }
            }
        }
    }
}

extension Transaction {
    func approvals(for child: ID<Account>, at now: Instant) throws -> [Approval] {
        let adults = try all(
            """
            SELECT family_requests.id, parent_id FROM family_requests JOIN accounts ON accounts.id = parent_id
            WHERE account_id = \(child) AND family_requests.id IS NOT NULL
                AND \(onlooker(child, at: now).isReached(by: .code))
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

    /// With nobody left to answer, what was waiting is dropped. It can be asked for again.
    func dropApprovalsIfUnwatched(of child: ID<Account>, at now: Instant) throws {
        guard try !party(child, at: now).isSupervised else { return }
        for friend: ID<Account> in try ids("SELECT friend_id FROM friend_approvals WHERE account_id = \(child)") {
            try dropApprovals(between: child, friend)
        }
        for group: ID<Group> in try ids(
            "SELECT group_id FROM join_consents WHERE account_id = \(child) AND state = 'waiting'")
        {
            try dropConsent(of: child, toJoin: group)
        }
    }

    fileprivate func answer(_ id: ID<Approval>, isApproved: Bool, by parent: Onlooker) throws {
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
}
