import SwotRules
import Testing

@testable import CommunityArea
@testable import SwotServer

extension School {
    func shelve() async throws { try await Librarian(services: server.services).catchUp() }
}

extension Pupil {
    @discardableResult
    func share(
        _ title: String, with audience: Audience = .public, tags: [String] = [], fronts: [String] = ["one"],
        subject: StackSubject? = nil
    ) async throws -> String {
        let cards = fronts.map { ["front": $0.json, "back": "back"] as JSON }
        let id: String = try await caller.post(
            "stacks", ["title": title.json, "tags": tags.json, "cards": .array(cards)]
        )
        .json.read("id")
        try #require(try await setAudience(of: id, to: audience, subject: subject) == 200)
        try await caller.school.shelve()
        return id
    }

    @discardableResult
    func setAudience(of stack: String, to audience: Audience, subject: StackSubject? = nil) async throws -> Int {
        try await send("PUT", "stacks/\(stack)/sharing", .fields(["audience": audience.json, "subject": subject.json]))
    }

    func add(_ stack: String, by way: String = "follow") async throws -> String {
        try await caller.post("library/\(stack)/\(way)").json.read("id")
    }

    func browse(_ query: KeyValuePairs<String, String> = [:]) async throws -> [String] {
        try await caller.get("library", query: query.map { ($0.key, $0.value) }).items.map { try $0.read("title") }
    }

    func cards(in stack: String, _ member: String = "front") async throws -> [String] {
        try await list("stacks/\(stack)/cards").map { try $0.read(member) }
    }

    /// Sends events, and lets the librarian pass them on.
    func edit(_ events: JSON...) async throws {
        try #require(try await caller.verdicts(events.map(caller.event)).allSatisfy { $0 == .accepted })
        try await caller.school.shelve()
    }
}
