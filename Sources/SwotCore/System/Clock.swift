import Glibc
import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

/// Where the server gets the time. Tests pass their own.
public struct Clock: Sendable {
    private let read: @Sendable () -> Instant

    public init(_ read: @escaping @Sendable () -> Instant) { self.read = read }

    public static let system = Clock {
        var time = timespec()
        clock_gettime(CLOCK_REALTIME, &time)
        return Instant(milliseconds: Int64(time.tv_sec) * 1000 + Int64(time.tv_nsec / 1_000_000))
    }

    public var now: Instant { read() }
}
