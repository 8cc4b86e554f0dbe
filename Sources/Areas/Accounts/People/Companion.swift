import SwotRules
import SwotStore

/// Someone met in a group, at a meetup or in a chat.
package struct Companion: Codable {
    package let person: Person
    /// Whether their profile opens for the viewer. If not, they have only a name.
    let hasProfile: Bool

    /// Reads the columns of `\(companionOf:)`.
    package init(_ row: inout Row) throws { self.init(try Person(&row), hasProfile: try row.next()) }

    package init(_ person: Person, _ reach: Reach) { self.init(person, hasProfile: reach.allows(.name)) }

    private init(_ person: Person, hasProfile: Bool) {
        var person = person
        if !hasProfile { person.picture = nil }
        (self.person, self.hasProfile) = (person, hasProfile)
    }
}

extension SQL.StringInterpolation {
    /// The columns of a `Companion`, from `Person.tables`.
    package mutating func appendInterpolation(companionOf me: Viewer) {
        appendInterpolation(
            "\(fixed: Person.columns), CASE WHEN \(me.isReached(by: .name)) THEN 1 ELSE 0 END" as SQL)
    }
}
