import SwotCore
import SwotHTTP
import SwotStore

/// Whether an answer that came now would be saved. A load balancer asks this, and a supervisor asks `health`.
struct Readiness: Codable, Reply {
    private static let patience = Duration.seconds(3)

    let status: String

    /// The write cannot be called off, so it is raced against a timer and left to end by itself.
    @Sendable static func check(_ call: Call<Nothing>) async throws -> Readiness {
        let (verdicts, judge) = AsyncStream.makeStream(of: Bool.self)
        Task { judge.yield((try? await call.store.write { try $0.run("SELECT 1") }) != nil) }
        let timer = Task {
            try await Task.sleep(for: patience)
            judge.yield(false)
        }
        defer { timer.cancel() }
        guard await verdicts.first(where: { _ in true }) == true else {
            throw Problem(503, .storeUnavailable, "The server cannot write to its database just now.")
        }
        return Readiness(status: "ok")
    }
}
