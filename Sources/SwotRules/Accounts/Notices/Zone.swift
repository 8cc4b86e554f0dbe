/// A time zone: how far from UTC its clocks are at any moment.
public struct Zone: Sendable {
    private let offset: @Sendable (Instant) -> Int

    /// `offset` gives the minutes east of UTC.
    public init(offset: @escaping @Sendable (Instant) -> Int) { self.offset = offset }

    /// A zone whose clocks never change, so many minutes east of UTC.
    public init(utcOffset: Int) { offset = { _ in utcOffset } }

    /// Minutes east of UTC.
    public func utcOffset(at time: Instant) -> Int { offset(time) }

    /// What a calendar and a clock on the wall show. The minute is counted from midnight.
    func wallClock(at time: Instant) -> (day: Day, minute: Int) {
        let local = time.adding(seconds: utcOffset(at: time) * 60)
        return (local.utcDay, Int(local.milliseconds / 60_000 % 1440))
    }
}
