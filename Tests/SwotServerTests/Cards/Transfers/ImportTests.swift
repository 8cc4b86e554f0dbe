import SwotRules
import Testing

@testable import CardsArea
@testable import SwotCore
@testable import SwotServer

struct ImportTests {
    private func upload(_ text: String, as learner: Caller) async throws -> String {
        let job = try await learner.post("imports", ["name": "Words.txt", "size": text.utf8.count.json]).json
        let path = "imports/\(try job.read("id", as: String.self))"
        let sent = try await learner.send("PUT", path + "/parts", query: [("number", "0")], body: Array(text.utf8))
        try #require(sent.status == 204)
        return path
    }

    private func count(_ table: StaticString, in school: School) async throws -> Int? {
        try await school.server.services.store.read { try $0.value("SELECT COUNT(*) FROM \(fixed: table)") }
    }

    @Test(arguments: Engine.allCases)
    func manyCardsArriveOnceAndInOrder(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let fronts = (1...2611).map { "word \($0)" }
        let text = fronts.map { "\($0)\tmeaning\n" }.joined()
        for change in ["added", "unchanged"] {
            let path = try await upload(text, as: learner)
            var job = try await learner.post(path + "/start").json
            while job["outcome"].isNull, job["problem"].isNull {
                try await Task.sleep(for: .milliseconds(20))
                job = try await learner.get(path).json
            }
            let counted: Int = try job["outcome"].read(change)
            #expect(counted == fronts.count)
        }
        let stacks = try await learner.get("stacks").items
        let stack: String = try #require(stacks.first).read("id")
        var (listed, after): ([String], String?) = ([], "")
        while let place = after {
            let page = try await learner.get("stacks/\(stack)/cards", query: [("after", place), ("limit", "1000")])
            listed += try page.items.map { try $0.read("front", as: String.self) }
            after = try page.json.read("next")
        }
        #expect(listed == fronts)
    }

    @Test(arguments: Engine.allCases)
    func anUploadThatIsLeftIsClearedAway(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let learner = try await school.learner()
        let path = try await upload("a\tb", as: learner)
        for (seconds, parts) in [(3000, 1), (1000, 0)] {
            school.wait(seconds: seconds)
            try await school.server.services.tendImports()
            #expect(try await count("import_parts", in: school) == parts)
        }
        #expect(try await learner.post(path + "/start").code == "notUploading")
        school.wait(seconds: 30 * 86_400)
        try await school.server.services.tendImports()
        #expect(try await count("imports", in: school) == 0)
    }

    @Test(arguments: Engine.allCases)
    func aFileThatStopsTheServerIsNotReadAgain(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let learner = try await school.learner()
        let path = try await upload("a\tb", as: learner)
        try await school.server.services.store.write { try $0.run("UPDATE imports SET stage = 'reading', tries = 1") }
        school.wait(seconds: 31)
        try await school.server.services.tendImports()
        let problem: String = try await learner.get(path).json.read("problem")
        #expect(problem == "The server stopped while it was importing this. Nothing was imported.")
        #expect(try await count("import_parts", in: school) == 0)
    }
}
