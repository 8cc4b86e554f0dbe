import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    /// The operator's setting: 13, or 12 where the law allows it.
    package func fullAccountAge() throws -> Int { try setting(.fullAccountAge).flatMap { Int($0) } ?? 13 }

    /// It is worked out afresh each time, so a child's account grows up on their birthday.
    func ageGroup(of account: ID<Account>, at now: Instant) throws -> AgeGroup {
        guard
            let born = try value("SELECT birth_date FROM accounts WHERE id = \(account)", as: String.self).flatMap({
                Day($0)
            })
        else { throw Problem.notFound }
        return AgeGroup(born: born, today: now.utcDay, fullAccountAge: try fullAccountAge())
    }

    func isChild(born: Day, at now: Instant) throws -> Bool {
        AgeGroup(born: born, today: now.utcDay, fullAccountAge: try fullAccountAge()) == .child
    }

    func requireFullAccount(_ account: ID<Account>, at now: Instant) throws {
        guard try ageGroup(of: account, at: now) != .child else {
            throw Problem(403, .childAccount, "Until you are \(try fullAccountAge()), use your username and password.")
        }
    }
}

extension Instant {
    /// The last birth date of those who are so old today. Dates are stored as `YYYY-MM-DD`, so they compare as text.
    func lastBirthDate(ofAge age: Int) -> String { String(utcDay.parts.year - age) + utcDay.description.dropFirst(4) }
}
