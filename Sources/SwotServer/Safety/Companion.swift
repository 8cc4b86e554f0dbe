import SwotRules
import SwotStore

/// Someone met in a group, at a meetup or in a chat.
struct Companion: Codable {
    let person: Person
    /// Whether their profile opens for the viewer. If not, they have only a name.
    let hasProfile: Bool

    /// Reads the columns of `\(companionOf:)`.
    init(_ row: inout Row) throws { self.init(try Person(&row), hasProfile: try row.next()) }

    init(_ person: Person, _ reach: Reach) { self.init(person, hasProfile: reach.allows(.name)) }

    private init(_ person: Person, hasProfile: Bool) {
        var person = person
        if !hasProfile { person.picture = nil }
        (self.person, self.hasProfile) = (person, hasProfile)
    }
}

extension SQL.StringInterpolation {
    /// The columns of a `Companion`, from `Person.tables`.
    mutating func appendInterpolation(companionOf me: Onlooker) {
        appendInterpolation(
            "\(fixed: Person.columns), CASE WHEN \(me.isReached(by: .name)) THEN 1 ELSE 0 END" as SQL)
    }
}

/// Conditions on the `accounts` row of a query about one of the asker's groups.
extension Membership {
    /// The account is in the group.
    var includesAccount: SQL {
        "EXISTS (SELECT 1 FROM group_members fellow WHERE fellow.group_id = \(group.id) AND fellow.account_id = accounts.id)"
    }

    /// The account leads the group.
    var isLedByAccount: SQL {
        """
        EXISTS (SELECT 1 FROM group_members lead WHERE lead.group_id = \(group.id) AND lead.account_id = accounts.id
            AND lead.role <> 'member')
        """
    }

    /// The asker may read the account's messages here, and see its place on a leaderboard or a list of guests.
    func hearsAccount(as me: Onlooker) -> SQL {
        guard group.kind == .class else { return me.isReached(by: .company) }
        return role.leads
            ? me.isReached(by: .tutoring) : me.isReached(by: .tutoring, if: isLedByAccount, else: .company)
    }

    /// The asker gets what the account posts for the whole group, such as an announcement or a stack.
    func getsPostsOfAccount(as me: Onlooker) -> SQL { me.isReached(by: .lead, if: isLedByAccount, else: .company) }
}
