import SwotCore
import SwotRules
import SwotStore

extension Setting {
    package static let quota = Setting(name: "quota_megabytes")
}

/// How much room one account has for pictures and sounds. Text and answers are never refused for room.
package enum Quota {
    static let usualMegabytes = 2048

    package static func check(_ megabytes: Int) throws -> Int {
        guard (0...10_000_000).contains(megabytes) else {
            throw Invalid(.outOfRange, "A quota is from 0 to 10,000,000 MB.")
        }
        return megabytes
    }

    package static func words(for bytes: Int) -> String {
        bytes > 0 && bytes.isMultiple(of: 1 << 30) ? "\(bytes >> 30) GB" : "\(bytes >> 20) MB"
    }
}

extension Transaction {
    package func usualQuotaMegabytes() throws -> Int { try setting(.quota).flatMap { Int($0) } ?? Quota.usualMegabytes }

    /// In bytes.
    package func quota(of account: ID<Account>) throws -> Int {
        let own: Int? = try value(
            "SELECT quota_megabytes FROM accounts WHERE id = \(account) AND quota_megabytes IS NOT NULL")
        return try (own ?? usualQuotaMegabytes()) << 20
    }

    /// With none, the account has the usual quota.
    package func setQuota(megabytes: Int?, of account: ID<Account>) throws {
        try run("UPDATE accounts SET quota_megabytes = \(try megabytes.map(Quota.check)) WHERE id = \(account)")
    }
}

/// Asks how many bytes of the account's quota its cards' pictures and sounds take.
package struct MediaMeasured: Happening {
    package typealias Answer = Int
    package let of: ID<Account>

    package init(of: ID<Account>) {
        self.of = of
    }
}
