import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer

@Suite struct StackTests {
    @Test(arguments: Engine.allCases)
    func cardsComeBackInOrderPageByPage(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let fronts = ["'); DROP TABLE cards; --", "<b>قطة</b>", "猫\n🙂", "$1", "e"]
        let stack = try await learner.stack(fronts)
        var (found, after, pages) = ([String](), String?(""), 0)
        while let place = after {
            let page = try await learner.get("stacks/\(stack.id)/cards", query: [("limit", "2"), ("after", place)])
            found += try page.items.map { try $0.read("front") }
            (after, pages) = (try page.json.read("next"), pages + 1)
        }
        #expect((found, pages) == (fronts, 3))
        #expect(try await learner.get("stacks", query: [("after", "nonsense")]).code == "badAfter")
    }

    @Test(arguments: Engine.allCases)
    func oneBadCardMakesNoStack(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let reply = try await learner.post(
            "stacks", ["title": "Words", "cards": [["front": "a", "back": "b"], ["front": "c", "back": " "]]])
        #expect(try reply.json.read("detail") == "Card 2: The back is empty. Write something there.")
        #expect(try await learner.get("stacks").json["items"].text == "[]")
    }

    @Test(arguments: Engine.allCases)
    func aDeletedStackLeavesNoTextButStillTakesLateAnswers(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let stack = try await learner.stack(["secret"])
        #expect(try await learner.send("DELETE", "stacks/\(stack.id)").status == 204)
        #expect(try await learner.get("stacks/\(stack.id)/cards").status == 404)
        let edit = learner.event(["type": "cardEdited", "card": stack.cards[0].json, "front": "secret again"])
        #expect(try await learner.verdicts([learner.review(stack.cards[0]), edit]) == [.accepted, .accepted])
        let left = try await learner.school.server.services.store.read {
            try $0.value(
                "SELECT fields || title FROM cards JOIN stacks ON stacks.id = stack_id", as: String.self)
        }
        #expect(left == "[]")
    }
}
