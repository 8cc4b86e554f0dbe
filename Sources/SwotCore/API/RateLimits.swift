import SwotHTTP
import SwotRules
import SwotStore
import Synchronization

/// Slows down guessing and floods. A whole class shares one address, so limits by address are generous.
package final class RateLimits: Sendable {
    /// `burst` tries at once, and then one every `interval` seconds.
    package struct Rule {
        package let burst: Int
        package let interval: Int
        package let cause: Sentence

        package init(burst: Int, interval: Int, cause: Sentence) {
            self.burst = burst
            self.interval = interval
            self.cause = cause
        }

        package static let signUps = Rule(burst: 120, interval: 1, cause: "Many accounts were made from here just now.")
        package static let flags = Rule(
            burst: 60, interval: 10, cause: "Many questions were flagged from here just now.")
        private static let wrong: Sentence = "There have been too many wrong passwords."
        /// Counted by username and address together, so that a stranger's guesses do not lock a learner out.
        package static let passwordsHere = Rule(burst: 5, interval: 30, cause: wrong)
        package static let passwordsForAccount = Rule(burst: 30, interval: 30, cause: wrong)
        package static let passwordsFromAddress = Rule(burst: 200, interval: 1, cause: wrong)
    }

    package static let relayed = "limit"

    private let isOn: Bool
    private let clock: Clock
    private let relay: Relay?
    /// For each key, when all of its tries will have been earned back.
    private let clearAt = Mutex<[String: Instant]>([:])

    private let proxy = Mutex<String?>(nil)

    /// The relay tells the other servers of each try, so that a limit holds across all of them.
    package init(isOn: Bool, clock: Clock, relay: Relay? = nil) {
        (self.isOn, self.clock, self.relay) = (isOn, clock, relay)
    }

    /// Counts one try under each rule, or under none if one of them refuses.
    package func take(_ tries: [(rule: Rule, who: String)]) throws {
        guard isOn else { return }
        let (now, tries) = (clock.now, tries.map { (rule: $0.rule, key: Self.key($0)) })
        try clearAt.withLock { clearAt in
            for (rule, key) in tries { try Self.check(rule, clearAt: clearAt[key], at: now) }
            for (rule, key) in tries { Self.charge(key, seconds: rule.interval, in: &clearAt, at: now) }
        }
        for (rule, key) in tries { relay?.send([Self.relayed, key, String(rule.interval)]) }
    }

    /// Refuses as ``take(_:)`` would, but counts nothing.
    package func check(_ each: (rule: Rule, who: String)) throws {
        if isOn { try Self.check(each.rule, clearAt: clearAt.withLock { $0[Self.key(each)] }, at: clock.now) }
    }

    /// Counts a try that has been let through.
    package func count(_ each: (rule: Rule, who: String)) {
        if isOn { tell(Self.key(each), seconds: each.rule.interval) }
    }

    /// The address of a proxy that passes requests on and was not named, so that all its users share one limit.
    package var unnamedProxy: String? { proxy.withLock { $0 } }

    package func watchForProxy(in request: Request) {
        guard request.isFromUnnamedProxy, proxy.withLock({ exchange(&$0, with: request.peer) }) == nil else { return }
        log(
            "Requests come through a proxy that was not named, so everyone's wrong passwords are counted together. "
                + "Start Swot with --trusted-proxy \(request.peer)")
    }

    /// Gives back tries that turned out to be honest.
    package func refund(_ tries: [(rule: Rule, who: String)]) {
        guard isOn else { return }
        for each in tries { tell(Self.key(each), seconds: -each.rule.interval) }
    }

    private func tell(_ key: String, seconds: Int) {
        charge(key, seconds: seconds)
        relay?.send([Self.relayed, key, String(seconds)])
    }

    private static func check(_ rule: Rule, clearAt: Instant?, at now: Instant) throws {
        let time = max(clearAt ?? now, now).adding(seconds: rule.interval)
        let over = time.milliseconds - now.adding(seconds: rule.burst * rule.interval).milliseconds
        guard over <= 0 else { throw Problem.slowDown(seconds: Int((over + 999) / 1000), because: rule.cause) }
    }

    /// Counts a try, or a refund, without asking whether it is allowed.
    package func charge(_ key: String, seconds: Int) {
        let now = clock.now
        clearAt.withLock { Self.charge(key, seconds: seconds, in: &$0, at: now) }
    }

    private static func charge(_ key: String, seconds: Int, in clearAt: inout [String: Instant], at now: Instant) {
        if clearAt.count >= 10_000, clearAt.count.isMultiple(of: 1000), clearAt[key] == nil {
            clearAt = clearAt.filter { $0.value > now }
        }
        clearAt[key] = max(clearAt[key] ?? now, now).adding(seconds: seconds)
    }

    /// A hash, so that no username or address travels between servers.
    private static func key(_ each: (rule: Rule, who: String)) -> String {
        String(Secret.hash("\(each.rule.burst) \(each.rule.interval) \(each.rule.cause) \(each.who)").prefix(32))
    }
}
