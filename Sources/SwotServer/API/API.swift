import SwotHTTP
import SwotRules

/// Every route. Each feature's folder adds its own list.
enum API {
    static let root = "/api/v1/"

    static var all: [Endpoint] {
        [
            about, accounts, stacks, sync, site, flags, courses, notices, friends, media, transfers, library,
            groups, banks, classes, families, operating,
        ].flatMap { $0 }
    }

    private static let health = (["status": "ok"] as JSON).bytes
    private static let document = OpenAPI.document(
        title: "Swot", version: Server.version, cookie: SignInCookie.name, routes: all.map(\.route)
    ).bytes

    private static var about: [Endpoint] {
        [
            .fixed("health", "See that the server is up", schema: .object("Health", ["status": .string])) { health },
            .open("GET", "ready", "See that the server can write to its database", handle: Readiness.check),
            .fixed("openapi.json", "Read this document", schema: .anything) { document },
        ]
    }
}
