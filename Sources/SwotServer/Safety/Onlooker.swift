import SwotHTTP
import SwotRules
import SwotStore

/// Who is asking, with what a query needs in order to leave out the people who are hidden from them.
struct Onlooker: Sendable {
    let id: ID<Account>
    let age: AgeGroup
    let now: Instant
    fileprivate let fullAccountAge: Int

    /// The last birth date of those who are so old today. Dates are stored as `YYYY-MM-DD`, so they compare as text.
    fileprivate func lastBirthDate(ofAge age: Int) -> String {
        String(now.utcDay.parts.year - age) + now.utcDay.description.dropFirst(4)
    }
}

/// Someone met in a group, at a meetup or in a chat.
struct Companion: Codable {
    let person: Person
    /// Whether their profile opens for the viewer. If not, they have only a name.
    let hasProfile: Bool

    /// Reads the columns of `\(companionOf:)`.
    init(_ row: inout Row) throws {
        var person = try Person(&row)
        hasProfile = try row.next()
        if !hasProfile { person.picture = nil }
        self.person = person
    }
}

extension Transaction {
    func onlooker(_ id: ID<Account>, at now: Instant) throws -> Onlooker {
        let fullAge = try fullAccountAge()
        let text: String? = try value("SELECT birth_date FROM accounts WHERE id = \(id)")
        guard let born = text.flatMap({ Day($0) }) else { throw Problem.notFound }
        return Onlooker(
            id: id, age: AgeGroup(born: born, today: now.utcDay, fullAccountAge: fullAge), now: now,
            fullAccountAge: fullAge)
    }
}

/// Conditions on the `accounts` row of a query.
extension SQL.StringInterpolation {
    /// Neither has blocked the other.
    mutating func appendInterpolation(unblockedBy me: Onlooker) {
        put("NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.account_id = accounts.id AND blocked_id = ", me.id)
        put(") AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocked_id = accounts.id AND blocks.account_id = ", me.id)
        appendLiteral(")")
    }

    /// `Sight` lets them be seen at all, leaving aside a request that is waiting.
    mutating func appendInterpolation(knownTo me: Onlooker) {
        let age = me.age == .adult ? 18 : me.age == .teen ? me.fullAccountAge : 1000
        friendOrUnblocked(of: me, born: "<=", me.lastBirthDate(ofAge: age))
    }

    /// The two may read each other's words: they are friends, or on the same side of 18 with no block between them.
    /// The tutors of a class, if one is named, may also read and be read by all who have not blocked them.
    mutating func appendInterpolation(inCompanyOf me: Onlooker, class classID: ID<Group>? = nil) {
        appendLiteral("(")
        friendOrUnblocked(of: me, born: me.age == .adult ? "<=" : ">", me.lastBirthDate(ofAge: 18))
        if let classID {
            put(
                " OR EXISTS (SELECT 1 FROM group_members tutor WHERE tutor.role <> 'member' AND tutor.group_id = ",
                classID)
            put(" AND tutor.account_id IN (accounts.id, ", me.id)
            appendLiteral(")) AND ")
            appendInterpolation(unblockedBy: me)
        }
        appendLiteral(")")
    }

    /// The columns of a `Companion`, from `Person.tables`.
    mutating func appendInterpolation(companionOf me: Onlooker) {
        appendInterpolation(fixed: Person.columns)
        appendLiteral(", CASE WHEN ")
        appendInterpolation(knownTo: me)
        appendLiteral(" THEN 1 ELSE 0 END")
    }

    private mutating func friendOrUnblocked(of me: Onlooker, born comparison: String, _ date: String) {
        put("(accounts.id = ", me.id)
        put(" OR accounts.birth_date \(comparison) ", date)
        appendLiteral(" AND ")
        appendInterpolation(unblockedBy: me)
        put(" OR EXISTS (SELECT 1 FROM friendships WHERE friend_id = accounts.id AND friendships.account_id = ", me.id)
        appendLiteral("))")
    }

    private mutating func put(_ literal: String, _ value: some Storable) {
        appendLiteral(literal)
        appendInterpolation(value)
    }
}

extension Call {
    func read<Value: Sendable>(as learner: Learner, _ work: @escaping @Sendable (Transaction, Onlooker) throws -> Value)
        async throws -> Value
    {
        try await services.store.read { try work($0, $0.onlooker(learner.id, at: now)) }
    }

    func write<Value: Sendable>(
        as learner: Learner, _ work: @escaping @Sendable (Transaction, Onlooker) throws -> Value
    )
        async throws -> Value
    {
        try await services.store.write { try work($0, $0.onlooker(learner.id, at: now)) }
    }

    /// A write with nothing to reply.
    func change(as learner: Learner, _ work: @escaping @Sendable (Transaction, Onlooker) throws -> Void) async throws
        -> Nothing
    {
        try await write(as: learner, work)
        return Nothing()
    }
}
