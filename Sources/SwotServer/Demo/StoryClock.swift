import Glibc
import SwotCore
import SwotRules
import Synchronization

/// A clock that steps through past days, never runs ahead of the real one, and in the end follows it.
final class StoryClock: Sendable {
    /// This machine's minutes east of UTC. Whoever opens the demo most likely shares them, and so shares its today.
    let utcOffset: Int
    private let today: Day
    private let stopped = Mutex<Instant?>(nil)

    init() {
        var (seconds, local) = (time(nil), tm())
        localtime_r(&seconds, &local)
        utcOffset = local.tm_gmtoff / 60
        today = Clock.system.now.studyDay(utcOffset: utcOffset)
    }

    var now: Instant { stopped.withLock { $0 } ?? Clock.system.now }

    /// A day that is still to come is a negative number of days ago.
    func day(_ daysAgo: Int) -> Day { today + -daysAgo }

    func instant(daysAgo: Int, hour: Int) -> Instant {
        Instant(milliseconds: Int64(day(daysAgo).number) * 86_400_000).adding(seconds: hour * 3600 - utcOffset * 60)
    }

    /// Past days begin after school. Today's doings are the last two hours', or as much as today has had.
    func begin(daysAgo: Int) {
        let lately = max(instant(daysAgo: 0, hour: 4), Clock.system.now.adding(seconds: -7200))
        stopped.withLock { $0 = daysAgo == 0 ? lately : instant(daysAgo: daysAgo, hour: 16) }
    }

    func wait(seconds: Int) {
        stopped.withLock { $0 = $0.map { min($0.adding(seconds: seconds), Clock.system.now) } }
    }

    func rejoinThePresent() { stopped.withLock { $0 = nil } }
}
