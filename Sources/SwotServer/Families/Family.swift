import SwotHTTP
import SwotRules
import SwotStore

/// A parent's link to a child's account. It ends by itself when the child turns 18.
struct FamilyLink: Sendable {
    static let mostChildren = 20
    static let mostParents = 4

    let child: ID<Account>
    let parent: ID<Account>
    /// Whether this parent made the account.
    let madeAccount: Bool
    let approvesFriends: Bool
}

/// Someone in a family's lists. It has no picture, since a parent need not be the child's friend.
struct Relative: Codable, Reply {
    let id: ID<Account>
    let name: String
    let username: String
}

extension Transaction {
    func relative(_ id: ID<Account>) throws -> Relative {
        let found = try first("SELECT name, username FROM accounts WHERE id = \(id)") {
            Relative(id: id, name: try $0.next(), username: try $0.next())
        }
        guard let found else { throw Problem.notFound }
        return found
    }

    func children(of parent: ID<Account>, at now: Instant) throws -> [FamilyLink] {
        try links(
            "SELECT \(fixed: Self.columns) FROM families WHERE parent_id = \(parent) ORDER BY linked_at, account_id",
            at: now)
    }

    func parents(of child: ID<Account>, at now: Instant) throws -> [FamilyLink] {
        try links(
            "SELECT \(fixed: Self.columns) FROM families WHERE account_id = \(child) ORDER BY linked_at, parent_id",
            at: now)
    }

    /// Someone else's child gets the same reply as one who does not exist.
    @discardableResult
    func link(from parent: ID<Account>, to child: ID<Account>, at now: Instant) throws -> FamilyLink {
        guard let link = try parents(of: child, at: now).first(where: { $0.parent == parent }) else {
            throw Problem.notFound
        }
        return link
    }

    private static let columns: StaticString = "account_id, parent_id, made_account, approves_friends"

    private func links(_ query: SQL, at now: Instant) throws -> [FamilyLink] {
        try all(query) {
            FamilyLink(
                child: try $0.next(), parent: try $0.next(), madeAccount: try $0.next(), approvesFriends: try $0.next())
        }
        .filter { try ageGroup(of: $0.child, at: now) != .adult }
    }

    func requireGrownUp(_ account: ID<Account>, at now: Instant) throws {
        guard try ageGroup(of: account, at: now) == .adult else {
            throw Problem(403, "notAdult", "Only someone of 18 or over can look after a child's account.")
        }
    }

    /// Links them, once the caller has made sure that the child has agreed or that the parent holds their password.
    func addLink(from parent: ID<Account>, to child: ID<Account>, madeAccount: Bool = false, at now: Instant) throws {
        try requireGrownUp(parent, at: now)
        let (age, others) = (try ageGroup(of: child, at: now), try parents(of: child, at: now))
        guard age != .adult else {
            throw Invalid("notAChild", "That is the account of someone of 18 or over, so it cannot be linked.")
        }
        try dropFamilyRequest(from: parent, to: child)
        guard !others.contains(where: { $0.parent == parent }) else { return }
        guard others.count < FamilyLink.mostParents, try children(of: parent, at: now).count < FamilyLink.mostChildren
        else {
            throw Problem(
                409, "familyFull",
                "A child can have \(FamilyLink.mostParents) parents linked, and a parent \(FamilyLink.mostChildren) children."
            )
        }
        try run(
            """
            INSERT INTO families (account_id, parent_id, made_account, approves_friends, linked_at)
            VALUES (\(child), \(parent), \(madeAccount), \(age == .child), \(now))
            """)
        try tellFamily(child, from: parent, "can now see how your studying is going.", at: now)
        let name = try relative(child).name
        for other in others {
            try tellFamily(
                other.parent, from: parent, "is now linked to \(name)'s account too.", about: "\(child)",
                link: "/family/\(child)", at: now)
        }
        refreshFamilyScreens(of: [parent])
    }

    func remove(_ link: FamilyLink, at now: Instant) throws {
        try run("DELETE FROM families WHERE account_id = \(link.child) AND parent_id = \(link.parent)")
        try run("DELETE FROM notices WHERE account_id = \(link.parent) AND from_id = \(link.child) AND kind = 'family'")
        try dropApprovalsIfUnwatched(of: link.child, at: now)
        refreshFamilyScreens(of: [link.child, link.parent])
    }

    /// Says whether there was such a request.
    @discardableResult
    func dropFamilyRequest(from parent: ID<Account>, to child: ID<Account>) throws -> Bool {
        guard try changes("DELETE FROM family_requests WHERE account_id = \(child) AND parent_id = \(parent)") else {
            return false
        }
        try withdrawNotice(.family, from: parent, about: "", to: child)
        refreshFamilyScreens(of: [child, parent])
        return true
    }

    func tellFamily(
        _ account: ID<Account>, from sender: ID<Account>?, _ text: String, about subject: String = "",
        link: String = "/family",
        answerPath: String? = nil, at now: Instant
    ) throws {
        try notify(
            account,
            of: Notice(kind: .family, from: sender, text: text, link: link, subject: subject, answerPath: answerPath),
            at: now)
        refreshFamilyScreens(of: [account])
    }

    /// These screens are drawn as the friends' are, and so fetch again at the same news.
    func refreshFamilyScreens(of accounts: [ID<Account>]) { refreshFriendsScreens(of: accounts) }
}
