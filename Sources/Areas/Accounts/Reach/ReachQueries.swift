import SwotRules
import SwotStore

/// `Reach` as a condition on the `accounts` row of a query, so that a list leaves out whoever is hidden.
///
/// The query holds no rule. It only sorts each account into one of 60 kinds, by its tie to the asker, its age, who made
/// it and whether it is suspended. The rule is asked about every kind, and its answers are passed in as 60 bits.
/// A waiting request, a public profile and a parent's approvals are not among these facts, so ask about those one by one.
extension Viewer {
    private static let bonds: [(tie: Reach.Tie, isFamily: Bool)] = [
        (.you, false), (.blocked, false), (.friend, false), (.stranger, true), (.stranger, false),
    ]
    private static let ages: [AgeGroup] = [.adult, .teen, .child]

    /// The account may reach the asker by this channel.
    package func isReached(by channel: Reach.Channel) -> SQL { isReached { $0.allows(channel) } }

    package func isReached(where passes: (Reach) -> Bool) -> SQL {
        among("CAST(\(kinds(where: passes)) AS BIGINT)")
    }

    /// By one channel for the accounts that meet a condition, and by another for the rest.
    package func isReached(by channel: Reach.Channel, if condition: SQL, else other: Reach.Channel) -> SQL {
        let (these, those) = (kinds { $0.allows(channel) }, kinds { $0.allows(other) })
        return among("CASE WHEN \(condition) THEN CAST(\(these) AS BIGINT) ELSE CAST(\(those) AS BIGINT) END")
    }

    /// The asker may reach the account by this channel.
    package func reaches(by channel: Reach.Channel) -> SQL { reaches { $0.allows(channel) } }

    package func reaches(where passes: (Reach) -> Bool) -> SQL {
        isReached { passes(Reach(from: $0.receiver, to: $0.sender, tie: $0.tie, isFamily: $0.isFamily)) }
    }

    private func kinds(where passes: (Reach) -> Bool) -> Int64 {
        (0..<Self.bonds.count * 12).reduce(0) { bits, kind in
            let (bond, age) = (Self.bonds[kind / 12], Self.ages[kind / 4 % 3])
            let other = Party(age, isMadeByAnother: kind & 2 != 0, isSuspended: kind & 1 != 0)
            return passes(Reach(from: other, to: party, tie: bond.tie, isFamily: bond.isFamily))
                ? bits | 1 << kind : bits
        }
    }

    private func among(_ kinds: SQL) -> SQL {
        """
        ((\(kinds)) >> CAST(CASE WHEN accounts.id = \(id) THEN 0
            WHEN EXISTS (SELECT 1 FROM blocks b WHERE b.account_id = accounts.id AND b.blocked_id = \(id))
                OR EXISTS (SELECT 1 FROM blocks b WHERE b.blocked_id = accounts.id AND b.account_id = \(id)) THEN 12
            WHEN EXISTS (SELECT 1 FROM friendships f WHERE f.friend_id = accounts.id AND f.account_id = \(id)) THEN 24
            WHEN EXISTS (SELECT 1 FROM families f WHERE \(fixed: party.isAdult ? "f.account_id" : "f.parent_id") = accounts.id
                AND \(fixed: party.isAdult ? "f.parent_id" : "f.account_id") = \(id)) THEN 36 ELSE 48 END
            + CASE WHEN accounts.birth_date <= \(now.lastBirthDate(ofAge: 18)) THEN 0
                WHEN accounts.birth_date <= \(now.lastBirthDate(ofAge: fullAccountAge)) THEN 4 ELSE 8 END
            + 2 * accounts.is_made + CASE WHEN accounts.suspended_at IS NULL THEN 0 ELSE 1 END AS INTEGER)) & 1 = 1
        """
    }
}
