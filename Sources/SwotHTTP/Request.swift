import SwotRules

public struct Request: Sendable {
    public let method: String
    public let path: String
    /// The address at the other end of the connection.
    public let peer: String
    public internal(set) var body: [UInt8] = []
    /// Names are in lower case.
    let headers: [(name: String, value: String)]
    let queryItems: [(name: String, value: String)]
    /// The parts of the path that stood where the route has `:name`.
    var parameters: [String] = []
    /// The path of the route that matched. Unlike the request's own, it holds nothing secret.
    public internal(set) var routePath = ""
    var forwardedFor: String?

    /// Give the name in lower case.
    public func header(_ name: String) -> String? { headers.first { $0.name == name }?.value }

    public func query(_ name: String) -> String? { queryItems.first { $0.name == name }?.value }

    public func cookie(_ name: String) -> String? {
        let cookies = header("cookie")?.split(separator: ";").map { String($0).trimmed }
        return cookies?.first { $0.hasPrefix(name + "=") }.map { String($0.dropFirst(name.count + 1)) }
    }

    /// The id in the path. One that is no UUID is simply not found.
    public func id<Thing>(_ type: Thing.Type, at place: Int = 0) throws -> ID<Thing> {
        guard place < parameters.count, let id = ID<Thing>(parameters[place]) else { throw Problem.notFound }
        return id
    }

    /// The text that stood at a `:name` in the path.
    public func parameter(_ place: Int) throws -> String {
        guard place < parameters.count, parameters[place].utf8.count <= 200 else { throw Problem.notFound }
        return parameters[place]
    }

    public func accepts(encoding: String) -> Bool {
        (header("accept-encoding") ?? "").split(separator: ",").contains { choice in
            let parts = choice.split(separator: ";").map { String($0).trimmed }
            return parts.first == encoding && parts.last != "q=0"
        }
    }

    /// The client's address, which is the peer's unless that is a trusted proxy.
    public var clientAddress: String { forwardedFor ?? peer }

    /// Whether it came over HTTPS, as its proxy or its browser tells.
    public var isSecure: Bool {
        header("x-forwarded-proto") == "https" || header("origin")?.hasPrefix("https:") == true
    }

    /// Whether a browser sent this from another site's page.
    public var isCrossSite: Bool {
        if let site = header("sec-fetch-site") { return site != "same-origin" && site != "none" }
        guard let origin = header("origin") else { return false }
        return origin.pieces(between: "://").last != header("host")
    }
}
