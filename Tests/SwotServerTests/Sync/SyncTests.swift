import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer

@Suite struct SyncTests {
    @Test(arguments: Engine.allCases)
    func eachEventGetsItsOwnVerdict(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (learner, other) = (try await school.learner(), try await school.learner("other"))
        let (card, theirs) = (try await learner.stack(["a"]).cards[0], try await other.stack(["b"]).cards[0])
        let review = learner.review(card)
        let events = [
            review, review, learner.review(theirs), learner.event(["type": "fromANewerApp"]), "nonsense",
            learner.event(["type": "cardReviewed", "card": card.json, "rating": "superb"]),
        ]
        #expect(try await learner.verdicts(events) == [.accepted, .duplicate, .rejected, .retry, .rejected, .rejected])
        #expect(try await learner.get("cards/\(card)/log").items.map { $0["id"].text } == [review["id"].text])
        #expect(try await other.get("cards/\(theirs)/log").items.isEmpty)
    }

    @Test(arguments: Engine.allCases)
    func noEditReachesAnotherAccount(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (owner, other) = (try await school.learner(), try await school.learner("other"))
        let (theirs, own) = (try await owner.stack(["a"]), try await other.stack(["b"]))
        let before = try await owner.sync([]).text
        let members: JSON = [
            "title": "x", "front": "x", "back": "x", "position": 1.json, "rating": "good", "level": 3.json,
            "event": own.id.json, "flag": 1.json, "due": "2026-04-01",
        ]
        let onStacks: [EventType] = [.stackAdded, .stackEdited, .stackDeleted, .cardAdded, .moreNewCards]
        let onCards: [EventType] = [
            .cardAdded, .cardEdited, .cardDeleted, .cardRestored, .cardReviewed, .cardSkipped, .cardMoved,
            .cardStepUndone, .cardFlagged, .cardBuried, .cardReset, .cardDueSet,
        ]
        let events =
            onStacks.map { members.adding(["type": $0.json, "stack": theirs.id.json, "card": ID<Card>.new().json]) }
            + onCards.map { members.adding(["type": $0.json, "stack": own.id.json, "card": theirs.cards[0].json]) }
        let results: [JSON] = try await other.sync(events.map(other.event)).read("results")
        #expect(
            try results.map { try $0.read("code") } == onStacks.map { _ in "noSuchStack" }
                + onCards.map { _ in "noSuchCard" })
        #expect(try await owner.sync([]).text == before)
    }

    @Test(arguments: Engine.allCases)
    func anAnswerFromTheFutureCountsAsNow(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let card = try await learner.stack(["a"]).cards[0]
        let early = (["at": "2099-01-01T00:00:00Z"] as JSON).adding(learner.review(card))
        #expect(try await learner.verdicts([early]) == [.accepted])
        #expect(try await learner.get("cards/\(card)/log").items.first?.read("at") == learner.school.now)
    }

    @Test(arguments: Engine.allCases)
    func twoDevicesEditingOneCardLoseNoWords(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let card: JSON = ["card": try await learner.stack(["cat"]).cards[0].json]
        let (phone, laptop) = (Gadget(learner, seed: 1), Gadget(learner, seed: 2))
        try await Gadget.settle([phone, laptop])
        try phone.edit(card["card"], front: "a cat", back: "un chat")
        try laptop.edit(card["card"], front: "the cat")
        try await Gadget.settle([phone, laptop])

        let merged = try phone.call("card", card)
        #expect(try (merged.read("front"), merged.read("back")) == ("the cat", "un chat"))
        #expect(merged["otherWordings"].text == #"[{"side":"front","text":"a cat"}]"#)
        try phone.call(
            "chooseWording", card.adding(["wording": ["side": "front", "text": "a cat"], "use": true.json]))
        try await Gadget.settle([phone, laptop])
        let chosen = try laptop.call("card", card)
        #expect(try (chosen.read("front"), chosen["otherWordings"].text) == ("a cat", "[]"))
    }

    @Test(arguments: Engine.allCases)
    func aCardPassedOnTwoDevicesInOneDayClimbsOnce(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let card: JSON = ["card": try await learner.stack(["cat"]).cards[0].json]
        let gadgets = [Gadget(learner, seed: 1), Gadget(learner, seed: 2)]
        try await Gadget.settle(gadgets)
        for gadget in gadgets { try gadget.call("answer", card.adding(["rating": "good"])) }
        try await Gadget.settle(gadgets)
        let merged = try gadgets[0].call("card", card)
        #expect(try (merged.read("level"), merged.read("log", as: [JSON].self).count) == (2, 2))
    }

    @Test(arguments: Engine.allCases)
    func aDeviceGivesBackWhatARestoredServerLost(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let card = try await learner.stack(["cat"]).cards[0]
        let phone = Gadget(learner, seed: 1)
        try await Gadget.settle([phone])
        try phone.call("answer", ["card": card.json, "rating": "good"])
        try await Gadget.settle([phone])
        let before = try phone.everything()
        try await learner.school.server.services.store.write { db in
            try db.run("DELETE FROM events")
            try db.run("DELETE FROM stacks")
            try db.run("UPDATE settings SET value = 'restored' WHERE name = 'epoch'")
        }
        let laptop = Gadget(learner, seed: 2)
        try await Gadget.settle([phone, laptop])
        #expect(try [phone.everything(), laptop.everything()] == [before, before])
    }

    @Test(arguments: Engine.allCases)
    func aLongHistoryArrivesInPages(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let stack = try await learner.stack((1...2100).map { "card \($0)" })
        let phone = Gadget(learner, seed: 1)
        try await Gadget.settle([phone])
        #expect(try phone.call("stack", ["stack": stack.id.json]).read("cards") == 2100)
        #expect(try await learner.sync(Array(repeating: .null, count: 1001)).read("code") == "tooManyEvents")
    }
}
