import AccountsArea
import Glibc
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// This server's figures in Prometheus's text format. They name routes, and never a learner.
private struct Metrics: Reply {
    static let schema = Schema.string
    static let mediaType = "text/plain"

    private var text = ""

    init(_ services: Services) async throws {
        let tallies = services.traffic.all.withLock { $0 }.map { ($0.route, $0.counts.withLock { $0 }) }
        add(
            "swot_requests_total", "counter", "Requests answered, by route and kind of status.",
            tallies.flatMap { route, counts in
                counts.outcomes.enumerated().filter { $0.element > 0 }.map {
                    ("{route=\"\(route)\",status=\"\($0.offset)xx\"}", Double($0.element))
                }
            })
        add(
            "swot_request_seconds", "histogram", "Time taken to answer.",
            tallies.filter { $0.1.total > .zero }.flatMap(Self.histogram))
        gauge("swot_live_streams", "Devices that are listening to this server.", services.live.streamCount)

        let (accounts, waiting, bytes, backup) = try await services.store.read { db in
            (
                try db.countAccounts(),
                try db.countDeliveries(),
                try db.bytesOnDisk(), try BackupState(db).lastAt
            )
        }
        gauge("swot_accounts", "Accounts.", accounts)
        gauge("swot_deliveries_waiting", "Emails and pushes that have yet to be sent.", waiting)
        gauge("swot_database_bytes", "The size of the database.", bytes)
        gauge(
            "swot_last_backup_timestamp_seconds", "When the last daily backup was taken.",
            Int(backup?.milliseconds ?? 0) / 1000)
        gauge("process_resident_memory_bytes", "Memory in use.", Self.residentBytes)
        add("process_cpu_seconds_total", "counter", "Processor time.", [("", Double(clock()) / 1e6)])
    }

    func response() -> Response {
        Response(json: Array(text.utf8), type: Self.mediaType + "; version=0.0.4; charset=utf-8")
    }

    private static func histogram(route: String, counts: RouteTraffic.Counts) -> [(String, Double)] {
        var sum = 0
        let buckets = zip(RouteTraffic.bounds.map { String($0 / .seconds(1)) } + ["+Inf"], counts.times).map {
            bound, count in
            sum += count
            return ("_bucket{route=\"\(route)\",le=\"\(bound)\"}", Double(sum))
        }
        let label = "{route=\"\(route)\"}"
        return buckets + [("_sum" + label, counts.total / .seconds(1)), ("_count" + label, Double(sum))]
    }

    private static var residentBytes: Int {
        let file = open("/proc/self/statm", O_RDONLY)
        defer { close(file) }
        var bytes = [UInt8](repeating: 0, count: 128)
        let count = read(file, &bytes, 128)
        let text = String(decoding: bytes.prefix(max(0, count)), as: UTF8.self)
        return (text.pieces(between: " ").dropFirst().first.flatMap { Int($0) } ?? 0) * Int(getpagesize())
    }

    private mutating func gauge(_ name: String, _ meaning: String, _ value: Int) {
        add(name, "gauge", meaning, [("", Double(value))])
    }

    private mutating func add(_ name: String, _ type: String, _ meaning: String, _ samples: [(String, Double)]) {
        text += "# HELP \(name) \(meaning)\n# TYPE \(name) \(type)\n" + samples.map { "\(name)\($0) \($1)\n" }.joined()
    }
}

extension API {
    static var metrics: [Endpoint] {
        [
            .open("GET", "metrics", "Read Prometheus metrics, as the operator or with SWOT_METRICS_TOKEN") { call in
                // Comparing hashes takes a time that says nothing about the token.
                let given = call.request.bearerToken.map(Secret.hash)
                if given == nil || given != call.upkeep.metricsToken.map(Secret.hash) {
                    let learner = try await call.services.learner(asking: call.request)
                    try await call.store.read { try $0.require(.operator, of: learner) }
                }
                return try await Metrics(call.services)
            }
        ]
    }
}
