import SwotRules
import Testing

@testable import AccountsArea
@testable import CardsArea
@testable import SwotCore
@testable import SwotServer

private func gif(_ number: UInt8) -> [UInt8] { Array("GIF89a".utf8) + [UInt8](repeating: number, count: 20) }

extension Caller {
    fileprivate func upload(_ bytes: [UInt8]) async throws -> String {
        let id = ID<Media>.new().description
        try #require(try await send("PUT", "media/\(id)", body: bytes).status == 204)
        return id
    }

    fileprivate func stack(showing id: String) async throws -> String {
        let card: JSON = ["front": "<img src=\"\(id)\" alt=\"\">".json, "back": "back", "rich": true.json]
        return try await post("stacks", ["title": "Pictures", "cards": [card]]).json.read("id")
    }

    fileprivate func has(_ id: String) async throws -> Bool { try await get("media/\(id)").status == 200 }
}

struct MediaTests {
    @Test(arguments: Engine.allCases)
    func aFileIsKnownByItsContentAndKeepsItsId(on engine: Engine) async throws {
        var learner = try await School(on: engine).learner()
        let id = try await learner.upload(gif(1))
        #expect(try await learner.send("PUT", "media/\(id)", body: gif(1)).status == 204)
        #expect(try await learner.send("PUT", "media/\(id)", body: gif(2)).code == "idTaken")
        for text in ["", "<html><svg onload=x></svg></html>", "Just some words in a file"] {
            #expect(
                try await learner.send("PUT", "media/\(ID<Media>.new())", body: Array(text.utf8)).code == "notMedia")
        }
        #expect(try await learner.get("media").json.read("bytes") == 26)
        learner.headers = [("range", "bytes=6-9")]
        let part = try await learner.get("media/\(id)")
        #expect(part.status == 206)
        #expect([part.headers["Content-Type"], part.headers["Content-Range"]] == ["image/gif", "bytes 6-9/26"])
    }

    @Test(arguments: Engine.allCases)
    func aFileThatNoCardUsesGoesAfterAMonth(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (learner, other) = (try await school.learner(), try await school.learner("other"))
        let (used, late, unused) = (
            try await learner.upload(gif(1)), try await learner.upload(gif(2)), try await learner.upload(gif(3))
        )
        let shared = try await other.upload(gif(3))
        _ = [try await learner.stack(showing: used), try await other.stack(showing: shared)]
        for day in stride(from: 0, through: 30, by: 10) {
            #expect(try await learner.has(unused))
            if day == 20 { _ = try await learner.stack(showing: late) }
            try await school.server.services.tidyMedia()
            _ = [try await learner.get("me"), try await other.get("me")]
            school.wait(seconds: 10 * 86_400)
        }
        #expect(try await [learner.has(used), learner.has(late), learner.has(unused)] == [true, true, false])
        #expect(try await other.has(shared))
    }

    @Test(arguments: Engine.allCases)
    func deletingAStackMakesRoomInAFullAccount(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let learner = try await school.learner()
        let stack = try await learner.stack(showing: learner.upload(gif(1)))
        try await school.server.services.store.write {
            try $0.run("UPDATE media_files SET size = \((Quota.usualMegabytes << 20) - 25)")
        }
        school.wait(seconds: 7200)
        let path = "media/\(ID<Media>.new())"
        #expect(try await learner.send("PUT", path, body: gif(2)).code == "noRoomForMedia")
        _ = try await learner.send("DELETE", "stacks/\(stack)")
        #expect(try await learner.send("PUT", path, body: gif(2)).status == 204)
        #expect(try await school.server.services.store.read { try $0.value("SELECT COUNT(*) FROM media_files") } == 1)
    }
}
