/// Monday to Sunday. Each learner's points fall in it by their own days.
public struct Week: Hashable, Sendable {
    /// Weeks since the one that held 1 January 1970, a Thursday.
    public let number: Int

    /// The week so many weeks after the first.
    public init(number: Int) { self.number = number }

    /// The week that holds this day.
    public init(of day: Day) { number = (day.number + 3) / 7 }

    /// The latest week that is over in every time zone.
    public static func lastFinished(at now: Instant) -> Week {
        Week(number: Week(of: now.studyDay(utcOffset: -12 * 60)).number - 1)
    }

    /// Its seven days.
    public var days: ClosedRange<Day> { Day(number: number * 7 - 3)...Day(number: number * 7 + 3) }

    /// When it is over in every time zone: 16:00 UTC on the next Monday.
    public var end: Instant { Instant(milliseconds: (Int64(days.upperBound.number + 1) * 24 + 16) * 3_600_000) }

    /// Winning takes some points and someone to beat. Friends who tie both win.
    public static func isWon(with points: Int, against friends: [Int]) -> Bool {
        points > 0 && friends.max().map { points >= $0 } ?? false
    }
}

/// Places on a leaderboard.
public enum Ranking {
    /// The places of scores that are sorted from the highest. Equal scores share one: 1, 2, 2, 4.
    public static func places(of scores: [Int]) -> [Int] {
        var places: [Int] = []
        for (index, score) in scores.enumerated() {
            places.append(index > 0 && score == scores[index - 1] ? places[index - 1] : index + 1)
        }
        return places
    }
}
