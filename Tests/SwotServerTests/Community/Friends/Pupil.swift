import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer

/// A signed-in learner with an id, and the things that friends do.
struct Pupil {
    let caller: Caller
    let id: String

    func read(_ path: String, _ query: (name: String, value: String)...) async throws -> JSON {
        let reply = try await caller.get(path, query: query)
        try #require(reply.status == 200, "\(path): \(reply.json.text)")
        return reply.json
    }

    func list(_ path: String, _ member: String = "items", _ query: (name: String, value: String)...) async throws
        -> [JSON]
    {
        try await caller.get(path, query: query).json.read(member)
    }

    @discardableResult
    func send(_ method: String, _ path: String, _ body: JSON = [:]) async throws -> Int {
        try await caller.send(method, path, body: body.bytes).status
    }

    func code() async throws -> JSON {
        ["code": try await caller.post("friend-code", ["origin": "https://swot.example"]).json["code"]]
    }

    func befriend(_ other: Pupil) async throws {
        try #require(try await send("POST", "friend-code/use", other.code()) == 200)
        try #require(try await other.send("POST", "friend-requests/\(id)/accept") == 204)
    }

    @discardableResult
    func setProfile(isPublic: Bool = false, city: String = "", interests: [String] = [], isInFeed: Bool = true)
        async throws -> Int
    {
        try await send(
            "PUT", "profile",
            ["city": city.json, "interests": interests.json, "isPublic": isPublic.json, "isInFeed": isInFeed.json])
    }

    func finds(_ text: String) async throws -> [String] {
        try await list("people", "items", ("q", text)).map { try $0["person"].read("name") }.sorted()
    }

    /// Passes this many new cards.
    func pass(_ count: Int, at time: Instant? = nil, utcOffset: Int = 0) async throws {
        let events = try await caller.stack((0..<count).map { "Card \($0)" }).cards.map { card -> JSON in
            [
                "id": ID<Event>.new().json, "type": "cardReviewed", "card": card.json, "rating": "good",
                "at": (time ?? caller.school.now).json, "utcOffset": utcOffset.json,
            ]
        }
        try #require(try await caller.verdicts(events).allSatisfy { $0 == .accepted })
    }

    /// Enters an award in the ledger, as a marked quiz would.
    func earn(_ award: Award) async throws {
        let (account, now) = (try #require(ID<Account>(id)), caller.school.now)
        try await caller.school.server.services.store.write { db in
            let changes = try Changes(db, account: account)
            try changes.earn([award], at: now, on: now.studyDay(utcOffset: 0))
            try changes.finish()
        }
    }

    /// The deeds of one kind, each with the members of its post.
    func feed(of kind: String) async throws -> [JSON] {
        try await list("feed").flatMap { post in
            try post.read("deeds", as: [JSON].self).filter { $0["kind"] == kind.json }.map { $0.adding(post) }
        }
    }

    func notices(of kind: String) async throws -> [JSON] {
        try await list("notices").filter { $0["kind"] == kind.json }
    }

    func points() async throws -> Int { try await caller.sync([]).read("points") }
}

extension School {
    func pupil(_ name: String, _ age: AgeGroup = .adult) async throws -> Pupil {
        let born = [.child: "2017-01-01", .teen: "2010-01-01", .adult: "1990-01-01"][age as AgeGroup]!
        let form: JSON = ["username": name.json, "password": "Sw0t-test", "name": name.json, "birthDate": born.json]
        let reply = try await visitor.post("accounts", form).json
        return Pupil(caller: Caller(school: self, token: try reply.read("token")), id: try reply["account"].read("id"))
    }

    func twoFriends() async throws -> (Pupil, Pupil) {
        let (first, second) = (try await pupil("first"), try await pupil("second"))
        try await first.befriend(second)
        return (first, second)
    }
}

extension JSON: Equatable {
    public static func == (left: JSON, right: JSON) -> Bool { left.text == right.text }
}
