/// How wrong a device's clock was when the server last gave the time, for as long as that still seems true.
struct DeviceClock {
    /// A clock within this many milliseconds of the server's is left alone, since a slow reply explains as much.
    private static let tolerance: Int64 = 60_000
    private static let day: Int64 = 86_400_000

    /// Milliseconds to add to the device's clock to get the server's.
    private(set) var error: Int64 = 0
    /// The latest true time that is known to have come, or 0.
    private var latest: Int64 = 0
    /// Whether storage holds an error.
    private var isStored = false

    init() {}

    init(stored json: JSON) {
        error = (try? json.read("clockError", as: Int64.self)) ?? 0
        latest = (try? json.read("latest", as: Int64.self)) ?? 0
        isStored = error != 0
    }

    /// The true time. Someone may have put the clock right since it was measured, and then it needs no correcting.
    mutating func time(at shown: Instant) -> Instant {
        let corrected = shown.milliseconds + error
        // Correcting a fast clock would turn time back. A slow one has caught up with a month or more all at once.
        let hasJumped = error < 0 ? latest - corrected > min(-error / 2, Self.day) : error > 30 * Self.day
        if hasJumped, latest > 0, shown.milliseconds > latest - Self.tolerance { error = 0 }
        if error != 0 { latest = max(latest, corrected) }
        return Instant(milliseconds: shown.milliseconds + error)
    }

    mutating func measure(_ shown: Instant, against now: Instant) {
        let found = now.milliseconds - shown.milliseconds
        if abs(found) <= Self.tolerance { error = 0 } else if abs(found - error) > Self.tolerance { error = found }
        latest = now.milliseconds
    }

    /// A clock that is right has nothing to store.
    var records: [Record] {
        guard error != 0 || isStored else { return [] }
        return [Record(.sync, "clock", ["clockError": error.json, "latest": latest.json])]
    }
}
