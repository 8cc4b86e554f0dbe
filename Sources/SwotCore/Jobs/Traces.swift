import SwotStore

/// Where in SQLite's files a deleted account may still be read.
package enum Traces: String {
    case inLog, inFile
}

extension Setting {
    package static let traces = Setting(name: "traces")
}

extension Services {
    /// The largest files that are rebuilt: at any time, and while nobody has the app open.
    private static let rebuilt = (atOnce: 8 << 20, whenQuiet: 64 << 20)

    /// Does what can be done without holding anyone up, and leaves the rest for the next round.
    package func clearTraces() async throws {
        let (stored, size) = try await store.read { db -> (String?, Int) in
            guard let stored = try db.setting(.traces), try !db.exists("SELECT 1 FROM chores") else { return (nil, 0) }
            return (stored, try db.bytesOnDisk())
        }
        guard let traces = stored.flatMap(Traces.init) else { return }
        let isQuiet = traces == .inFile && live.streamCount == 0 && traffic.isQuietSinceLastAsked()
        let largest = isQuiet ? Self.rebuilt.whenQuiet : Self.rebuilt.atOnce
        let rebuilds = size <= largest && (try? limits.take([(.rebuilds, "")])) != nil
        guard rebuilds || traces == .inLog else { return }
        // It is struck off first, so that a deletion in the meantime is not struck off with it.
        let later: Traces? = rebuilds || size > Self.rebuilt.whenQuiet ? nil : .inFile
        try await store.write { try $0.set(.traces, to: later?.rawValue) }
        guard (try? await database.scrub(rebuilding: rebuilds)) != true else { return }
        try await store.write { try $0.set(.traces, to: Traces.inLog.rawValue) }
    }
}

extension RateLimits.Rule {
    fileprivate static let rebuilds = Self(burst: 5, interval: 60, cause: "")
}
