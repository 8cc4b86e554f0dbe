import SwotHTTP
import SwotRules
import Synchronization

/// Slows down guessing and floods. A whole class shares one address, so limits by address are generous.
final class RateLimits: Sendable {
    /// `burst` tries at once, and then one every `interval` seconds.
    struct Rule: Hashable {
        let burst: Int
        let interval: Int
        let cause: String

        static let signUps = Rule(burst: 120, interval: 1, cause: "Many accounts were made from here just now.")
        static let flags = Rule(burst: 60, interval: 10, cause: "Many questions were flagged from here just now.")
        private static let wrong = "There have been too many wrong passwords."
        /// Counted by username and address together, so that a stranger's guesses do not lock a learner out.
        static let passwordsHere = Rule(burst: 5, interval: 30, cause: wrong)
        static let passwordsForAccount = Rule(burst: 30, interval: 30, cause: wrong)
        static let passwordsFromAddress = Rule(burst: 200, interval: 1, cause: wrong)
    }

    private struct Key: Hashable {
        let rule: Rule
        let who: String
    }

    private let isOn: Bool
    private let clock: Clock
    /// For each key, when all of its tries will have been earned back.
    private let clearAt = Mutex<[Key: Instant]>([:])

    init(isOn: Bool, clock: Clock) {
        self.isOn = isOn
        self.clock = clock
    }

    /// Counts one try under each rule, or under none if one of them refuses.
    func take(_ tries: [(rule: Rule, who: String)]) throws {
        guard isOn else { return }
        let now = clock.now
        try clearAt.withLock { clearAt in
            if clearAt.count >= 10_000, clearAt.count.isMultiple(of: 1000) {
                clearAt = clearAt.filter { $0.value > now }
            }
            let charged = try tries.map { rule, who in
                let key = Key(rule: rule, who: who)
                let time = max(clearAt[key] ?? now, now).adding(seconds: rule.interval)
                let over = time.milliseconds - now.adding(seconds: rule.burst * rule.interval).milliseconds
                guard over <= 0 else { throw Problem.slowDown(seconds: Int((over + 999) / 1000), because: rule.cause) }
                return (key, time)
            }
            for (key, time) in charged { clearAt[key] = time }
        }
    }

    /// Gives back tries that turned out to be honest.
    func refund(_ tries: [(rule: Rule, who: String)]) {
        clearAt.withLock { clearAt in
            for (rule, who) in tries {
                let key = Key(rule: rule, who: who)
                clearAt[key] = clearAt[key]?.adding(seconds: -rule.interval)
            }
        }
    }
}
