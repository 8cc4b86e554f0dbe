import Glibc
import Synchronization

/// Cuts off clients that dawdle over a request. An idle timeout is not enough, since every byte starts it afresh.
final class Deadlines: Sendable {
    private struct Watch {
        let socket: Int32
        /// When the wait began, and for how many seconds it may last. There is no wait while the server has the turn.
        var wait: (since: Int, seconds: Int)?
    }

    /// Seconds for a new connection to send its headers, and for a body to get going.
    static let grace = 10
    /// Seconds for a kept connection to send the headers of another request.
    static let betweenRequests = 70
    /// After the grace, a body must average this many bytes a second.
    private static let slowestRate = 1000

    private let watches = Mutex<[UInt: Watch]>([:])

    private static var now: Int {
        var time = timespec()
        clock_gettime(CLOCK_MONOTONIC_COARSE, &time)
        return time.tv_sec
    }

    func opened(_ connection: OpaquePointer, socket: Int32) {
        let key = UInt(bitPattern: connection)
        watches.withLock { $0[key] = Watch(socket: socket, wait: (Self.now, Self.grace)) }
    }

    /// Call this before the socket is closed, so that its number is never used by mistake for another's.
    func closed(_ connection: OpaquePointer) {
        let key = UInt(bitPattern: connection)
        watches.withLock { $0[key] = nil }
    }

    /// Starts a new wait, or with `nil` ends it.
    func wait(_ seconds: Int?, on connection: OpaquePointer) {
        let key = UInt(bitPattern: connection)
        watches.withLock { $0[key]?.wait = seconds.map { (Self.now, $0) } }
    }

    func received(bodyBytes count: Int, on connection: OpaquePointer) {
        let key = UInt(bitPattern: connection)
        watches.withLock { $0[key]?.wait?.seconds = Self.grace + count / Self.slowestRate }
    }

    /// When the server is nearly full, a connection that has kept it waiting for a second makes way.
    func cutOffTheLate(roomFor most: Int) {
        let now = Self.now
        watches.withLock { watches in
            let isCrowded = watches.count > most - most / 10
            for watch in watches.values {
                guard let (since, seconds) = watch.wait else { continue }
                let mustMakeWay = isCrowded && (seconds == Self.grace || seconds == Self.betweenRequests)
                if now - since > (mustMakeWay ? 1 : seconds) { shutdown(watch.socket, Int32(SHUT_RDWR)) }
            }
        }
    }
}
