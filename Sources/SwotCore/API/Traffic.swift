import Synchronization

/// How one route's requests have gone since the server started.
package final class RouteTraffic: Sendable {
    package struct Counts {
        /// By the first digit of the status.
        package var outcomes = [Int](repeating: 0, count: 6)
        /// By the first of ``bounds`` that the time was within, and then the rest.
        package var times = [Int](repeating: 0, count: RouteTraffic.bounds.count + 1)
        package var total = Duration.zero
    }

    package static let bounds = [1, 5, 25, 100, 500, 2500].map(Duration.milliseconds)

    /// Such as `GET /api/v1/stacks/:id`. It holds nothing from any request.
    package let route: String
    package let counts = Mutex(Counts())

    init(route: String) { self.route = route }

    func count(status: Int, taking time: Duration) {
        counts.withLock { counts in
            counts.outcomes[min(status / 100, 5)] += 1
            counts.times[Self.bounds.firstIndex { time <= $0 } ?? Self.bounds.count] += 1
            counts.total += time
        }
    }
}

/// The tally of every route.
package final class Traffic: Sendable {
    package let all = Mutex<[RouteTraffic]>([])
    private let lastCount = Atomic(-1)

    /// Whether no request has come, apart from a load balancer's.
    func isQuietSinceLastAsked() -> Bool {
        let routes = all.withLock { $0.filter { !$0.route.hasSuffix("/ready") } }
        let count = routes.reduce(0) { $0 + $1.counts.withLock { $0.outcomes.reduce(0, +) } }
        return lastCount.exchange(count, ordering: .relaxed) == count
    }

    func add(route: String) -> RouteTraffic {
        let tally = RouteTraffic(route: route)
        all.withLock { $0.append(tally) }
        return tally
    }
}
