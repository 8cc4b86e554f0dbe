/// One day of a week of marks.
struct DayMark: AutoWritable {
    let day: Day
    let isStudied: Bool
}

/// How a learner's rewards stand.
struct RewardsView: AutoWritable {
    let points: Int
    let streak: Int
    let bestStreak: Int
    let today: Day
    let hasStudiedToday: Bool
    /// Four weeks from a Monday, of which the last holds today.
    let days: [DayMark]
    let badges: [Goal]
    let nextChallenge: Goal?
    let nextBadge: Goal?

    init(_ now: Earnings, after before: Earnings, today: Day) {
        (points, streak, bestStreak) = (now.points, now.streak, now.tally[.bestStreak])
        (self.today, hasStudiedToday) = (today, now.hasStudied(on: today))
        let sunday = Week(of: today).days.upperBound
        days = (-27...0).map { DayMark(day: sunday + $0, isStudied: now.hasStudied(on: sunday + $0)) }
        badges = now.badges.map { Goal($0, from: 0, done: $0.terms.goal) }
        nextChallenge = now.nearestChallenge(after: before)
        nextBadge = now.nearestBadge(after: before)
    }
}

/// What one sitting has earned, and how things stand after it.
struct EarnedView: AutoWritable {
    let rewards: RewardsView  // json: flat
    /// Whether anything was done in it.
    let hasDeeds: Bool
    /// The points, with the prizes of challenges.
    let gained: Int
    /// Whether it made today count in the streak.
    let litToday: Bool
    let newBadges: [Goal]
    let endedChallenges: [Goal]
}

/// Points, streaks, challenges and badges, as a device calls them.
///
/// The attachment is what ``StudyModule`` gave for `deeds`. A guest has no standing.
public enum RewardModule {
    static func rewards(standing: Standing?, attachment: [UInt8]) throws(Invalid) -> RewardsView {
        let log = try DeedLog(attachment)
        let earnings = Earnings(from: standing, log: log)
        return RewardsView(earnings, after: earnings, today: log.today)
    }

    /// A sitting is what was done today after `since`. If the server has given its word again meanwhile, that is `later`.
    static func earned(since: Int64, standing: Standing?, later: Standing?, attachment: [UInt8]) throws(Invalid)
        -> EarnedView
    {
        let log = try DeedLog(attachment)
        let start = max(since, standing?.asOf ?? 0)
        func isEarlier(_ deed: Deed) -> Bool { deed.at.milliseconds <= start || deed.day < log.today }
        let before = Earnings(from: standing, log: log, counting: isEarlier)
        let foreseen = Earnings(from: standing, log: log)
        let after = later.map { Earnings(from: $0, log: log) } ?? foreseen
        var ended = foreseen.ended
        for earlier in before.ended {
            if let place = ended.firstIndex(where: { $0.terms == earlier.terms }) { ended.remove(at: place) }
        }
        let rewards = RewardsView(after, after: before, today: log.today)
        return EarnedView(
            rewards: rewards, hasDeeds: !log.deeds.allSatisfy(isEarlier), gained: max(0, after.points - before.points),
            litToday: rewards.hasStudiedToday && !before.hasStudied(on: log.today),
            newBadges: rewards.badges.filter { each in !before.badges.contains { $0 == each.badge } },
            endedChallenges: ended.filter { $0.paid > 0 }.map { terms, paid in
                let gained = after.tally[terms.measure] - before.tally[terms.measure]
                return Goal(terms, done: terms.goal, gained: gained, prize: paid)
            })
    }

    /// The next useful thing of the learner's own kind. `leads` is the kind that their survey points to.
    static func idea(leads: Pursuit?, stacks: [Idea.Stack], hasCourse: Bool, attachment: [UInt8]) throws(Invalid)
        -> Idea
    {
        Idea(log: try DeedLog(attachment), leads: leads, stacks: stacks, hasCourse: hasCourse)
    }
}
