import SwotCore
import SwotHTTP
import SwotRules

/// One of the demo's people, signed in on a device of their own.
final class Persona {
    private static let userAgent = "Mozilla/5.0 (Android 14; Mobile) Firefox/140.0"

    let name: String
    /// How many answers in a hundred they get right.
    let ability: Int
    let clock: StoryClock
    var dice: Dice
    var rules: StudyModule
    private(set) var id = ""
    private let server: Server
    private var token = ""

    init(_ name: String, ability: Int, on server: Server, clock: StoryClock) {
        (self.name, self.ability, self.server, self.clock) = (name, ability, server, clock)
        dice = Dice(seed: name.utf8.reduce(0) { $0 &* 31 &+ UInt64($1) })
        var ids = Dice(seed: dice.next())
        rules = StudyModule { ids.next() }
    }

    func signUp(as username: String, aged age: Int) async throws {
        let born = clock.day(age * 365 + 100)
        try keep(
            await post(
                "accounts",
                ["username": username.json, "password": Demo.password.json, "name": name.json, "birthDate": born.json]))
    }

    func signIn(with card: JSON) async throws {
        try keep(await post("sign-in", card.adding(["staySignedIn": true.json])))
    }

    private func keep(_ signedIn: JSON) throws {
        (token, id) = (try signedIn.read("token"), try signedIn["account"].read("id"))
    }

    func chance(_ percent: Int) -> Bool { dice.roll(1...100) <= percent }

    func pause(_ seconds: ClosedRange<Int>) { clock.wait(seconds: dice.roll(seconds)) }

    func get(_ path: String) async throws -> JSON { try await send("GET", path, bytes: []) }

    @discardableResult
    func post(_ path: String, _ body: JSON = [:]) async throws -> JSON {
        try await send("POST", path, bytes: body.bytes)
    }

    func put(_ path: String, _ body: JSON = [:]) async throws { try await send("PUT", path, bytes: body.bytes) }

    func patch(_ path: String, _ body: JSON) async throws { try await send("PATCH", path, bytes: body.bytes) }

    /// Posts something new, and gives its id.
    func make(_ path: String, _ body: JSON) async throws -> String { try await post(path, body).read("id") }

    /// A refusal stops the demo, since the rest of the story would rest on something that did not happen.
    @discardableResult
    func send(_ method: String, _ path: String, query: [(name: String, value: String)] = [], bytes: [UInt8])
        async throws -> JSON
    {
        let headers = [(name: "authorization", value: "Bearer " + token), (name: "user-agent", value: Self.userAgent)]
        let response = await server.http.respond(method, API.root + path, query: query, headers: headers, body: bytes)
        guard case .bytes(let body) = response.body, !body.isEmpty else { return .null }
        let reply = try JSON(parsing: body)
        guard response.status < 300 else { throw refusal(of: "\(method) \(path)", because: reply["detail"]) }
        return reply
    }

    func refusal(of deed: String, because cause: JSON) -> Invalid {
        Invalid(.demoRefused, "The demo cannot be filled. \(name) was refused \(deed): \(cause.text)")
    }
}
