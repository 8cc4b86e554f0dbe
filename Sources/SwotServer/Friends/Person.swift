import SwotHTTP
import SwotRules
import SwotStore

/// Someone as a list shows them.
struct Person: Codable, Reply {
    /// For a query that joins `accounts` and, on the left, `profiles`.
    static let columns: StaticString = "accounts.id, accounts.name, profiles.picture"
    static let tables: StaticString = "accounts LEFT JOIN profiles ON profiles.account_id = accounts.id"

    let id: ID<Account>
    let name: String
    /// The address of their picture.
    var picture: String?

    init(_ row: inout Row) throws {
        let id: ID<Account> = try row.next()
        (self.id, name) = (id, try row.next())
        picture = try row.next(String?.self).map { "\(API.root)people/\(id)/picture?v=\($0)" }
    }
}

/// Someone as one viewer stands to them.
struct Acquaintance {
    let person: Person
    let username: String
    let age: AgeGroup
    let isPublic: Bool
    let tie: Sight.Tie
    let sight: Sight
}

extension Transaction {
    func person(_ id: ID<Account>) throws -> Person {
        let query: SQL = "SELECT \(fixed: Person.columns) FROM \(fixed: Person.tables) WHERE accounts.id = \(id)"
        guard let person = try first(query, Person.init) else { throw Problem.notFound }
        return person
    }

    /// Someone whom the viewer may not see gets the same reply as someone who does not exist.
    func visible(_ id: ID<Account>, to viewer: ID<Account>, at now: Instant) throws -> Acquaintance {
        let found = try acquaintance(id, of: viewer, at: now)
        guard found.sight != .nothing else { throw Problem.notFound }
        return found
    }

    func acquaintance(_ id: ID<Account>, of viewer: ID<Account>, at now: Instant) throws -> Acquaintance {
        let found: (Person, String, Bool?, Instant)? = try first(
            """
            SELECT \(fixed: Person.columns), username, is_public, accounts.created_at FROM \(fixed: Person.tables)
            WHERE accounts.id = \(id)
            """
        ) { (try Person(&$0), try $0.next(), try $0.next(), try $0.next()) }
        guard let (person, username, choice, joined) = found else { throw Problem.notFound }
        let (age, tie) = (try ageGroup(of: id, at: now), try tie(from: viewer, to: id))
        // The default goes by the age at sign-up, so that no profile opens by itself on an eighteenth birthday.
        let isPublic = try age != .child && (choice ?? (ageGroup(of: id, at: joined) == .adult))
        return Acquaintance(
            person: person, username: username, age: age, isPublic: isPublic, tie: tie,
            sight: Sight(of: age, isPublic: isPublic, by: try ageGroup(of: viewer, at: now), tie: tie))
    }

    func tie(from viewer: ID<Account>, to other: ID<Account>) throws -> Sight.Tie {
        guard viewer != other else { return .you }
        // Whatever makes one of these ties removes the others, so there is at most one kind.
        let name: String? = try value(
            """
            SELECT 'friend' FROM friendships WHERE account_id = \(viewer) AND friend_id = \(other)
            UNION ALL SELECT 'blocked' FROM blocks WHERE account_id = \(viewer) AND blocked_id = \(other)
            UNION ALL SELECT 'blocked' FROM blocks WHERE account_id = \(other) AND blocked_id = \(viewer)
            UNION ALL SELECT 'asked' FROM friend_requests WHERE account_id = \(viewer) AND to_id = \(other)
            UNION ALL SELECT 'asking' FROM friend_requests WHERE account_id = \(other) AND to_id = \(viewer)
            """)
        return name.flatMap(Sight.Tie.init(rawValue:)) ?? .stranger
    }

    func friends(of account: ID<Account>) throws -> [ID<Account>] {
        try all("SELECT friend_id FROM friendships WHERE account_id = \(account)") { try $0.next() }
    }

    /// Has these learners' open friends screens fetch again.
    func refreshFriendsScreens(of accounts: [ID<Account>]) {
        for account in accounts { afterCommit(News(account: account, topic: "friends")) }
    }
}

extension PageRequest {
    /// For a list that runs from the newest: only rows before this time are wanted.
    var before: Int64 { after.number == .min ? .max : after.number }
}
