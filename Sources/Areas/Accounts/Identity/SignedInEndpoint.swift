import SwotCore
import SwotHTTP

extension Endpoint {
    /// A route for whoever is signed in.
    package init<Body: RequestBody, Result: Reply>(
        _ method: String, _ path: String, _ summary: String, takes body: Body.Type,
        handle: @escaping @Sendable (Call<Body>, Learner) async throws -> Result
    ) {
        self.init(method, path, summary, Body.self, Result.self) { services, request in
            let learner = try await services.learner(asking: request)
            return try await handle(await Call(services, request), learner)
        }
    }

    /// The same, with no body.
    package init(
        _ method: String, _ path: String, _ summary: String,
        handle: @escaping @Sendable (Call<Nothing>, Learner) async throws -> some Reply
    ) {
        self.init(method, path, summary, takes: Nothing.self, handle: handle)
    }
}
