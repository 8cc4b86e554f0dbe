import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer

/// A device gathers the rows of a large account into bundles, which must change nothing that the learner sees.
@Suite struct LargeAccountTests {
    private func screens(of gadget: Gadget) throws -> String {
        try [gadget.call("today"), gadget.call("cards", ["limit": 2000.json])].json.text
    }

    private func expectAlike(_ gadget: Gadget, _ learner: Caller) async throws {
        let newcomer = Gadget(learner, seed: 99)
        try await Gadget.settle([gadget, newcomer])
        #expect(try screens(of: gadget) == screens(of: newcomer))
        #expect(try screens(of: gadget.otherTab()) == screens(of: newcomer))
        gadget.restart()
        #expect(try screens(of: gadget) == screens(of: newcomer))
    }

    @Test(arguments: Engine.allCases)
    func bundlesHoldEditsAnswersErasingAndDeleting(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let stack: JSON = ["stack": try await learner.stack((1...600).map { "secret \($0)" }).id.json]
        let imported = try await learner.stack(["imported"]).cards[0].json
        _ = try await learner.sync([learner.event(["type": "cardEdited", "card": imported, "earlier": [6].json])])
        let gadget = Gadget(learner, seed: 1)
        try await Gadget.settle([gadget])
        #expect(gadget.storedTexts.count < 30)

        let cards = try [JSON](json: gadget.call("cardIDs", stack))
        for some in [cards[..<300], cards[300...]] {
            for card in some { try gadget.call("answer", ["card": card, "rating": "good"]) }
            try await Gadget.settle([gadget])
        }
        #expect(gadget.storedTexts.count < 30)
        try gadget.call("changeCards", ["cards": .array(cards), "change": "tag", "tags": "all"])
        try await expectAlike(gadget, learner)
        #expect(try gadget.call("stack", stack).read("done") == 600)

        #expect(try gadget.call("card", ["card": imported]).read("isNew") == false)

        learner.school.wait(seconds: 60)
        try gadget.call("record", ["event": ["type": "progressErased", "areas": ["cards"]]])
        try await expectAlike(gadget, learner)
        #expect(try gadget.call("stack", stack).read("notStarted") == 600)
        #expect(try gadget.call("card", ["card": imported]).read("isNew") == true)

        try gadget.call("deleteStack", stack)
        try await expectAlike(gadget, learner)
        #expect(!gadget.storedTexts.contains { $0.contains("secret") })
    }

    @Test func editsAreKeptForThirtyDaysInCaseOfARestore() async throws {
        let learner = try await School(on: .sqlite).learner()
        let cards = try await learner.stack(["a", "b"]).cards
        let gadget = Gadget(learner, seed: 1)
        try await Gadget.settle([gadget])
        try gadget.edit(cards[0].json, front: "edited")
        try gadget.call("deleteCard", ["card": cards[1].json])
        try await Gadget.settle([gadget])
        gadget.restart()
        let before = try screens(of: gadget)
        try await learner.school.server.services.store.write { db in
            try db.run("DELETE FROM events")
            try db.run(#"UPDATE cards SET fields = '["a","back"]', deleted = 0"#)
            try db.run("UPDATE settings SET value = 'restored' WHERE name = 'epoch'")
        }
        try await expectAlike(gadget, learner)
        #expect(try screens(of: gadget) == before)

        for _ in 1...31 {
            learner.school.wait(seconds: 86_400)
            _ = try await learner.get("me")
        }
        #expect(gadget.storedTexts.contains { $0.contains("cardDeleted") })
        try await Gadget.settle([gadget])
        #expect(!gadget.storedTexts.contains { $0.contains("cardDeleted") })
    }

    @Test func aRestoredServerIsSentWhatWasBundled() async throws {
        let learner = try await School(on: .sqlite).learner()
        _ = try await learner.stack((1...520).map { "card \($0)" })
        let gadget = Gadget(learner, seed: 1)
        try await Gadget.settle([gadget])
        let cards = try [JSON](json: gadget.call("cardIDs"))
        try gadget.call("answer", ["card": cards[0], "rating": "good"])
        try gadget.call("changeCards", ["cards": [cards[1]], "change": "suspend"])
        try await Gadget.settle([gadget])
        let before = try screens(of: gadget)
        try await learner.school.server.services.store.write { db in
            try db.run("DELETE FROM events")
            try db.run("DELETE FROM stacks")
            try db.run("UPDATE settings SET value = 'restored' WHERE name = 'epoch'")
        }
        try await expectAlike(gadget, learner)
        #expect(try screens(of: gadget) == before)
    }
}
