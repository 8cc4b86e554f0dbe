import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// Someone as a list shows them.
package struct Person: Codable, Reply {
    /// For a query that joins `accounts` and, on the left, `profiles`.
    package static let columns: StaticString = "accounts.id, accounts.name, profiles.picture"
    package static let tables: StaticString = "accounts LEFT JOIN profiles ON profiles.account_id = accounts.id"

    package let id: ID<Account>
    package let name: String
    /// The address of their picture.
    package var picture: String?

    package init(_ row: inout Row) throws {
        let id: ID<Account> = try row.next()
        (self.id, name) = (id, try row.next())
        picture = try row.next(String?.self).map { "\(API.root)people/\(id)/picture?v=\($0)" }
    }
}

/// Someone as one viewer stands to them.
package struct Acquaintance {
    package let person: Person
    package let username: String
    /// From them to the viewer.
    package let reach: Reach
}

extension Transaction {
    package func person(_ id: ID<Account>) throws -> Person {
        let query: SQL = "SELECT \(fixed: Person.columns) FROM \(fixed: Person.tables) WHERE accounts.id = \(id)"
        guard let person = try first(query, Person.init) else { throw Problem.notFound }
        return person
    }

    /// Someone whom the viewer may not see gets the same reply as someone who does not exist.
    package func visible(_ id: ID<Account>, to me: Viewer) throws -> Acquaintance {
        let found = try acquaintance(id, of: me)
        guard found.reach.allows(.name) else { throw Problem.notFound }
        return found
    }

    package func acquaintance(_ id: ID<Account>, of me: Viewer) throws -> Acquaintance {
        let found: (Person, String)? = try first(
            "SELECT \(fixed: Person.columns), username FROM \(fixed: Person.tables) WHERE accounts.id = \(id)"
        ) { (try Person(&$0), try $0.next()) }
        guard let (person, username) = found else { throw Problem.notFound }
        return Acquaintance(person: person, username: username, reach: try reach(from: id, to: me))
    }

    package func people(_ query: SQL, page: PageRequest) throws -> Page<Person> {
        let rows = try all(query) { row in
            let person = try Person(&row)
            return (item: person, place: PageRequest.Place(number: try row.next(), id: person.id.description))
        }
        return Page(rows, for: page)
    }
}
