import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// A parent's link to a child's account. It ends by itself when the child turns 18.
package struct FamilyLink: Sendable {
    static let mostChildren = 20
    static let mostParents = 4

    package let child: ID<Account>
    package let parent: ID<Account>
    /// Whether this parent made the account.
    package let madeAccount: Bool
    /// Whether this parent approves new friends, groups and classes.
    package let approvesFriends: Bool
    /// `nil` if the link rests on more than the child's password. Otherwise the sign-in that said yes to it, if any did.
    package let proof: String?
}

/// Someone in a family's lists. It has no picture, since a parent need not be the child's friend.
package struct Relative: Codable, Reply {
    package let id: ID<Account>
    package let name: String
    package let username: String
}

extension Transaction {
    package func relative(_ id: ID<Account>) throws -> Relative {
        let found = try first("SELECT name, username FROM accounts WHERE id = \(id)") {
            Relative(id: id, name: try $0.next(), username: try $0.next())
        }
        guard let found else { throw Problem.notFound }
        return found
    }

    package func children(of parent: ID<Account>, at now: Instant) throws -> [FamilyLink] {
        try links(
            "SELECT \(fixed: Self.columns) FROM families WHERE parent_id = \(parent) ORDER BY linked_at, account_id",
            at: now)
    }

    /// In the order in which they were linked.
    package func parents(of child: ID<Account>, at now: Instant) throws -> [FamilyLink] {
        try links(
            "SELECT \(fixed: Self.columns) FROM families WHERE account_id = \(child) ORDER BY made_account DESC, linked_at, parent_id",
            at: now)
    }

    /// Someone else's child gets the same reply as one who does not exist.
    @discardableResult
    package func link(from parent: ID<Account>, to child: ID<Account>, at now: Instant) throws -> FamilyLink {
        guard let link = try parents(of: child, at: now).first(where: { $0.parent == parent }) else {
            throw Problem.notFound
        }
        return link
    }

    private static let columns: StaticString = "account_id, parent_id, made_account, approves_friends, secret_proof"

    private func links(_ query: SQL, at now: Instant) throws -> [FamilyLink] {
        try all(query) {
            FamilyLink(
                child: try $0.next(), parent: try $0.next(), madeAccount: try $0.next(), approvesFriends: try $0.next(),
                proof: try $0.next())
        }
        .filter { try party($0.child, at: now).may(.beLookedAfter) }
    }

    package func tellFamily(
        _ account: ID<Account>, from sender: ID<Account>?, _ text: Sentence, about subject: String = "",
        link: ScreenLink = ScreenLink(.family),
        answerPath: String? = nil, at now: Instant
    ) throws {
        try notify(
            account,
            of: Notice(kind: .family, from: sender, text: text, link: link, subject: subject, answerPath: answerPath),
            at: now)
        refreshScreens(of: [account], about: .friends)
    }

    /// A notice to each of a child's parents. It names the child alone, since anyone else may leave.
    package func tellParents(of child: ID<Account>, _ text: Sentence, about subject: String, at now: Instant) throws {
        for link in try parents(of: child, at: now) {
            try tellFamily(link.parent, from: child, text, about: subject, link: ScreenLink(.child, child), at: now)
        }
    }

    package func withdrawNoticesToParents(of child: ID<Account>, about subject: String) throws {
        let parents: [ID<Account>] = try ids("SELECT parent_id FROM families WHERE account_id = \(child)")
        for parent in parents { try withdrawNotice(.family, from: child, about: subject, to: parent) }
        refreshScreens(of: parents, about: .friends)
    }

    package func setApproving(_ approves: Bool, by parent: ID<Account>, for child: ID<Account>, at now: Instant) throws
    {
        try run(
            "UPDATE families SET approves_friends = \(approves) WHERE account_id = \(child) AND parent_id = \(parent)")
        try dropApprovalsIfUnwatched(of: child, at: now)
    }
}

/// A parent's say in something, by whose id they answer.
package enum Consent {}
