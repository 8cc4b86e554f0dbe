import Foundation
import SwotRules
import Synchronization
import Testing

@testable import SwotCore
@testable import SwotHTTP
@testable import SwotServer
@testable import SwotStore

/// The databases that every server test runs on. `make test` starts the PostgreSQL.
enum Engine: CaseIterable {
    case sqlite, postgres

    static let hasPostgres = ProcessInfo.processInfo.environment["SWOT_TEST_POSTGRES"] != nil
    static let allCases: [Engine] = hasPostgres ? [.sqlite, .postgres] : [.sqlite]

    func freshDatabase() throws -> Database {
        let name = "swot_" + Secret.new().prefix(16)
        guard self == .postgres else { return .sqlite(path: Self.folder + "/" + name) }
        let url = try #require(ProcessInfo.processInfo.environment["SWOT_TEST_POSTGRES"], "Use scripts/with-postgres.")
        _ = try PostgresConnection(url: url.replacing("NAME", with: "postgres")).run(
            SQL(stringLiteral: "CREATE DATABASE \(name)"))
        return .postgres(url: url.replacing("NAME", with: name))
    }

    private static let folder = ProcessInfo.processInfo.environment["SWOT_TEST_FOLDER"] ?? NSTemporaryDirectory()
}

/// A server on a database of its own, with a clock that the test moves.
final class School: Sendable {
    final class Time: Sendable {
        let now = Mutex(Instant("2026-03-02T16:00:00Z")!)
    }

    let server: Server
    private let time = Time()

    init(
        on engine: Engine, configuration: Configuration = Configuration(), hasRateLimits: Bool = true,
        filling fill: (Database) async throws -> Void = { _ in }
    ) async throws {
        let database = try engine.freshDatabase()
        try await fill(database)
        let clock = Clock { [time] in time.now.withLock { $0 } }
        server = try await Server(
            database: database, hasRateLimits: hasRateLimits, clock: clock, configuration: configuration)
    }

    var now: Instant { time.now.withLock { $0 } }
    var visitor: Caller { Caller(school: self) }

    func wait(seconds: Int) { time.now.withLock { $0 = $0.adding(seconds: seconds) } }

    static func form(_ username: String) -> JSON {
        ["username": username.json, "password": "Sw0t-test", "name": "Test", "birthDate": "2015-03-21"]
    }

    func learner(_ username: String = "learner") async throws -> Caller {
        try await Caller(school: self, token: visitor.post("accounts", Self.form(username)).json.read("token"))
    }
}

struct Caller {
    struct Reply {
        let status: Int
        let json: JSON
        let headers: [String: String]

        var code: String? { try? json.read("code") }
        var items: [JSON] { (try? json.read("items")) ?? [] }
    }

    let school: School
    var token: String?
    var headers: [(name: String, value: String)] = []
    var peer = "192.0.2.1"

    func get(_ path: String, query: [(name: String, value: String)] = []) async throws -> Reply {
        try await send("GET", path, query: query)
    }

    func post(_ path: String, _ body: JSON = [:]) async throws -> Reply {
        try await send("POST", path, body: body.bytes)
    }

    func send(_ method: String, _ path: String, query: [(name: String, value: String)] = [], body: [UInt8] = [])
        async throws -> Reply
    {
        let all = headers + (token.map { [("authorization", "Bearer " + $0)] } ?? [])
        var request = Request(
            method: method, path: "/api/v1/" + path, peer: peer, body: body, headers: all, queryItems: query)
        let router = school.server.http.router
        let response =
            switch router.match(&request).handler {
            case .immediate(let handle): handle(request)
            case .waiting(let handle): await router.respond(to: request, with: handle)
            }
        let json =
            if case .bytes(let bytes) = response.body, let json = try? JSON(parsing: bytes) { json } else { JSON.null }
        return Reply(
            status: response.status, json: json,
            headers: Dictionary(response.headers.map { ($0.0, $0.1) }) { $0 + ", " + $1 })
    }

    /// Makes a stack of cards with these fronts.
    func stack(_ fronts: [String]) async throws -> (id: String, cards: [String]) {
        let cards = fronts.map { ["front": $0.json, "back": "back"] as JSON }
        let id: String = try await post("stacks", ["title": "Words", "cards": .array(cards)]).json.read("id")
        return (id, try await get("stacks/\(id)/cards").items.map { try $0.read("id") })
    }

    func event(_ members: JSON) -> JSON {
        members.adding(["id": UUID().uuidString.lowercased().json, "at": school.now.json])
    }

    func review(_ card: String) -> JSON { event(["type": "cardReviewed", "card": card.json, "rating": "good"]) }

    func sync(_ events: [JSON], cursor: JSON = .null) async throws -> JSON {
        try await post("sync", ["device": UUID().uuidString.json, "cursor": cursor, "events": .array(events)]).json
    }

    func verdicts(_ events: [JSON]) async throws -> [Verdict] {
        try await sync(events).read("results", as: [JSON].self).map { try $0.read("status") }
    }
}

extension Trait where Self == ConditionTrait {
    static var onPostgres: Self {
        .enabled(
            if: Engine.hasPostgres, "Every test on PostgreSQL is skipped. To run them: scripts/with-postgres swift test"
        )
    }
}
