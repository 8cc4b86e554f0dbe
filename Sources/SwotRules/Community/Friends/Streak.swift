/// A day, by the learner's own clock, on which they studied.
public struct StudyDay: Equatable, Sendable {
    /// The learner's day.
    public let day: Day
    /// The earliest study of the day.
    public let first: Instant
    /// The latest study of the day.
    public let last: Instant
    /// The learner's minutes east of UTC.
    public let utcOffset: Int

    /// A day with its parts.
    public init(day: Day, first: Instant, last: Instant, utcOffset: Int) {
        (self.day, self.first, self.last, self.utcOffset) = (day, first, last, utcOffset)
    }

    /// Flying east can skip a date. So a day counts as missed only if it was missed by the clock that the learner
    /// left and by the one that they came to.
    func follows(_ earlier: StudyDay) -> Bool {
        day <= earlier.day + 1
            || [earlier.utcOffset, utcOffset].contains {
                first.studyDay(utcOffset: $0) <= earlier.last.studyDay(utcOffset: $0) + 1
            }
    }
}

/// Days of study in a row. It is worked out from the days alone, so a late sync mends a gap.
public struct Streak: Equatable, Sendable {
    private static let earlyMilestones = [3, 7, 14, 30, 50]

    /// The length of the run that is still going, or 0. A run lasts until the end of the day after its last study.
    public let length: Int
    /// The longest run so far.
    public let best: Int
    /// When the run that is still going began.
    public let start: Instant?
    /// The learner's day, by the clock that they last studied by.
    public let today: Day
    /// Whether today counts already.
    public let hasStudiedToday: Bool

    /// The streak at a given moment. The days may come in any order.
    public init(days: [StudyDay], now: Instant) {
        let days = days.sorted { $0.day < $1.day }
        var (run, best, start) = (0, 0, days.first?.first)
        for (index, day) in days.enumerated() {
            if index > 0, !day.follows(days[index - 1]) { (run, start) = (0, day.first) }
            run += 1
            best = max(best, run)
        }
        let today = now.studyDay(utcOffset: days.max { $0.last < $1.last }?.utcOffset ?? 0)
        let isGoing = days.last.map { today <= $0.day + 1 } ?? false
        (length, self.start) = isGoing ? (run, start) : (0, nil)
        (self.best, self.today) = (best, today)
        hasStudiedToday = days.last.map { today <= $0.day } ?? false
    }

    /// The highest length worth telling friends of that this run has reached: 3, 7, 14, 30, 50, then each hundred.
    public var milestone: Int? { length >= 100 ? length / 100 * 100 : Self.earlyMilestones.last { $0 <= length } }
}
