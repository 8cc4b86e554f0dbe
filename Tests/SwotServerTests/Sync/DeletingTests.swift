import SwotRules
import Testing

@testable import CardsArea
@testable import SwotCore
@testable import SwotServer

/// Deleting takes all that the deleter saw, for good, and nothing that they did not.
@Suite struct DeletingTests {
    private func shelf(of gadget: Gadget) throws -> [String: [String]] {
        let pairs = try gadget.stacks().map { stack -> (String, [String]) in
            let sides = try gadget.cards(in: stack).map { try $0.read("front") + "=" + $0.read("back") as String }
            return (try gadget.call("stack", stack).read("title"), sides.sorted())
        }
        return Dictionary(pairs) { $0 + $1 }
    }

    private func wording(_ typed: String, for card: String, by learner: Caller) -> JSON {
        learner.event(["type": "wordingJudged", "card": card.json, "key": "k", "typed": typed.json, "right": true.json])
    }

    private func isStored(_ word: String, for learner: Caller) async throws -> Bool {
        try await learner.school.server.services.doChores()
        return try await learner.school.download(of: learner.get("me").json.read("id")).holds(word)
    }

    @Test(arguments: Engine.allCases, [true, false])
    func workThatTheDeleterNeverSawIsRecovered(on engine: Engine, deleterIsFirst: Bool) async throws {
        let learner = try await School(on: engine).learner()
        let doomed = try await learner.stack(["zq seen", "reworded", "moved out"])
        let other = try await learner.stack(["moved in", "deleted alone", "zq untouched"])
        _ = try await learner.sync([wording("zq seen", for: doomed.cards[0], by: learner)])
        let (deleter, writer) = (Gadget(learner, seed: 1), Gadget(learner, seed: 2))
        try await Gadget.settle([deleter, writer])
        let stack: JSON = ["stack": doomed.id.json]

        try writer.call("addCards", stack.adding(["cards": [["front": "typed", "back": "offline"]]]))
        let typed = try #require(writer.cards(in: stack).last)["id"]
        try writer.call("answer", ["card": typed, "rating": "good"])
        try writer.edit(doomed.cards[1].json, front: "new words")
        try writer.edit(other.cards[1].json, front: "mended")
        try writer.call("changeCards", ["cards": [doomed.cards[2].json], "change": "move", "stack": other.id.json])
        try writer.call("changeCards", ["cards": [other.cards[0].json], "change": "move", "stack": doomed.id.json])
        try writer.call("changeCards", ["cards": [doomed.cards[0].json], "change": "suspend"])

        // So many that the deletion goes in a later request, when the deleter has heard of the writer's cards.
        let own = (1...520).map { ["front": "zq own".json, "back": "\($0)".json] as JSON }
        try deleter.call("addCards", stack.adding(["cards": .array(own)]))
        try deleter.call("deleteStack", stack)
        for card in other.cards[1...] { try deleter.call("deleteCard", ["card": card.json]) }

        let newcomer = Gadget(learner, seed: 3)
        try await Gadget.settle((deleterIsFirst ? [deleter, writer] : [writer, deleter]) + [newcomer])
        for gadget in [deleter, writer, newcomer] {
            var found = try shelf(of: gadget)
            found["Recovered cards"]?.sort()
            let recovered = ["mended=back", "moved in=back", "new words=back", "typed=offline"]
            #expect(found == ["Words": ["moved out=back"], "Recovered cards": recovered])
            #expect(try [JSON](json: gadget.call("stacks")).count { $0["starter"] == "recovered" } == 2)
            #expect(try gadget.call("card", ["card": typed]).read("level") == 2)
            #expect(try gadget.call("outbox")["rejected"].text == "[]")
        }
        #expect(try await !isStored("zq seen", for: learner))
        #expect(try await !isStored("zq own", for: learner))
    }

    @Test func aProgramThatDeletesWhatItAddedRecoversNothing() async throws {
        let learner = try await School(on: .sqlite).learner()
        let cursor = try await learner.sync([])["cursor"]
        let (own, shared) = (try await learner.stack(["a"]), try await learner.stack(["b"]))
        let added: JSON = [
            "type": "cardAdded", "card": ID<Card>.new().json, "stack": shared.id.json, "front": "elsewhere",
            "back": "b", "position": 1.json,
        ]
        _ = try await learner.sync([learner.event(added)])
        let deletions = [own, shared].map { learner.event(["type": "stackDeleted", "stack": $0.id.json]) }
        _ = try await learner.sync(deletions, cursor: cursor)
        let gadget = Gadget(learner, seed: 1)
        try await Gadget.settle([gadget])
        #expect(try shelf(of: gadget) == ["Recovered cards": ["elsewhere=b"]])
    }

    @Test(arguments: Engine.allCases)
    func aDeletedCardsWordsGoEverywhereAfterThirtyDays(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let made = try await learner.stack(["zq front", "undone", "undone late"] + (1...520).map { "card \($0)" })
        let (phone, asleep) = (Gadget(learner, seed: 1), Gadget(learner, seed: 2))
        let edit: JSON = [
            "type": "cardEdited", "card": made.cards[0].json, "back": "zq back", "front": "zq new", "frontWas": "x",
            "tags": ["zq-tag"], "origin": "zq/1",
        ]
        _ = try await learner.sync([learner.event(edit), wording("zq front", for: made.cards[0], by: learner)])
        try await Gadget.settle([phone])
        for card in made.cards[..<3] { try phone.call("deleteCard", ["card": card.json]) }
        try await Gadget.settle([phone, asleep])
        try asleep.call("restoreCard", ["card": made.cards[2].json])
        func wait(days: Int) async throws {
            learner.school.wait(seconds: days * 86_400)
            try await learner.school.server.services.eraseDeletedCards()
        }
        func restore(_ place: Int) -> JSON { learner.event(["type": "cardRestored", "card": made.cards[place].json]) }

        try await wait(days: 29)
        #expect(try await learner.verdicts([restore(1)]) == [.accepted])
        #expect(try await isStored("zq", for: learner))
        try await wait(days: 2)
        #expect(try await learner.verdicts([restore(0), learner.review(made.cards[0])]) == [.rejected, .accepted])
        _ = try await learner.sync([learner.event(edit), wording("zq late", for: made.cards[0], by: learner)])
        #expect(try await !isStored("zq", for: learner))
        let newcomer = Gadget(learner, seed: 3)
        try await Gadget.settle([phone, asleep, newcomer])
        for gadget in [phone, asleep, newcomer] {
            #expect(!gadget.storedTexts.contains { $0.holds("zq front") || $0.holds("zq new") })
            let fronts: [String] = try gadget.cards(in: ["stack": made.id.json]).map { try $0.read("front") }
            #expect(fronts.prefix(3) == ["undone", "undone late", "card 1"])
            #expect(throws: Invalid.self) { try gadget.call("restoreCard", ["card": made.cards[0].json]) }
        }
    }
}
