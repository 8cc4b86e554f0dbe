/// The part of each day in which nothing is pushed or mailed, in minutes after midnight by the learner's clock.
public struct QuietHours: Equatable, Sendable {
    /// From nine at night until seven in the morning.
    public static let standard = QuietHours(from: 21 * 60, until: 7 * 60)

    /// The first quiet minute.
    public let from: Int
    /// The first minute that is not quiet. When it equals `from`, there are no quiet hours.
    public let until: Int

    /// Quiet hours between two times of day.
    public init(from: Int, until: Int) { (self.from, self.until) = (from, until) }

    /// When the quiet ends, or `nil` if it is not quiet now.
    public func end(after now: Instant, in zone: Zone) -> Instant? {
        func isQuiet(at time: Instant) -> Bool {
            let minute = zone.wallClock(at: time).minute
            return from <= until ? minute >= from && minute < until : minute >= from || minute < until
        }
        guard isQuiet(at: now) else { return nil }
        // Walking the minutes is right even when the clocks change in the night.
        let start = Instant(milliseconds: now.milliseconds / 60_000 * 60_000)
        return (1...2 * 1440).lazy.map { start.adding(seconds: $0 * 60) }.first { !isQuiet(at: $0) }
    }
}
