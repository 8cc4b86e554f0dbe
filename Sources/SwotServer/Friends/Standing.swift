import SwotRules
import SwotStore

/// Where a learner stands: their totals, streak, badges and open challenges.
///
/// An answer to a card only adds to a day's totals. What follows from the totals (a finished challenge, a badge, a
/// week won) is settled later: when the learner or their partner looks, and after rarer things such as a lesson.
struct Standing {
    let account: ID<Account>
    let streak: Streak
    let tally: Tally
    let badges: [Badge: Instant]
    let challenges: [Challenge]
    let judgedWeek: Int?

    init(_ db: Transaction, of account: ID<Account>, at now: Instant) throws {
        self.account = account
        streak = try db.streak(of: account, at: now)
        var tally = try db.tally(of: account)
        tally[.bestStreak] = streak.best
        self.tally = tally
        badges = try db.badges(of: account)
        challenges = try db.openChallenges(of: account, tally: tally)
        judgedWeek =
            try db.value("SELECT judged_week FROM profiles WHERE account_id = \(account)", as: Int?.self) ?? nil
    }

    var newBadges: [Badge] { Badge.deserved(by: tally).filter { badges[$0] == nil } }
    var soloMeasures: [Measure] { challenges.filter { $0.partner == nil }.map(\.terms.measure) }

    func isSettled(at now: Instant) -> Bool {
        newBadges.isEmpty && soloMeasures.count >= ChallengeTerms.openAtOnce
            && !challenges.contains(where: \.isDue) && judgedWeek ?? .min >= Week.lastFinished(at: now).number
    }
}

extension Changes {
    /// Pays and announces whatever has become due. Doing it again changes nothing.
    mutating func settle(at now: Instant) throws {
        var standing = try Standing(db, of: account, at: now)
        guard !standing.isSettled(at: now) else { return }
        if standing.judgedWeek == nil {
            try db.refillChallenges(standing, after: nil, isFirst: true, at: now)
            standing = try Standing(db, of: account, at: now)
        }
        try db.judgeWeeks(of: account, after: standing.judgedWeek, at: now)
        let due = standing.challenges.filter(\.isDue)
        for challenge in due { try finish(challenge, at: now) }
        standing = try Standing(db, of: account, at: now)
        try db.refillChallenges(standing, after: due.last { $0.partner == nil }?.terms.measure, at: now)
        try db.awardBadges(standing, at: now)
        db.refreshFriendsScreens(of: [account])
    }
}

extension Transaction {
    /// Not for an account whose `Changes` are open, since their total of points would overwrite this one's.
    func settle(_ account: ID<Account>, at now: Instant) throws {
        var changes = try Changes(self, account: account)
        try changes.settle(at: now)
        try changes.finish()
    }
}

extension Call {
    /// Reads once all that is due has been settled. It takes the writer only when something is.
    func readSettled<Value: Sendable>(
        as learner: Learner, _ read: @escaping @Sendable (Transaction, Standing) throws -> Value
    ) async throws -> Value {
        let now = now
        let value: Value? = try await services.store.read { db in
            let standing = try Standing(db, of: learner.id, at: now)
            return standing.isSettled(at: now) ? try read(db, standing) : nil
        }
        if let value { return value }
        try await services.store.write { try $0.settle(learner.id, at: now) }
        return try await services.store.read { try read($0, Standing($0, of: learner.id, at: now)) }
    }
}
