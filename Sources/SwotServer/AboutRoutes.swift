import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules

extension API {
    static var all: [Endpoint] { Area.all.flatMap(\.routes) }

    private static let health = (["status": "ok"] as JSON).bytes
    private static let document = OpenAPI.document(
        title: "Swot", version: version, cookie: SignInCookie.name, routes: described
    ).bytes

    static var about: [Endpoint] {
        [
            .fixed("health", "See that the server is up", schema: .object("Health", ["status": .string])) { health },
            .open("GET", "ready", "See that the server can write to its database", handle: Readiness.check),
            .fixed("openapi.json", "Read this document", schema: .anything) { document },
        ]
    }
}
