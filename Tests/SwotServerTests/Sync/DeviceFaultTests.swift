import SwotRules
import Testing

@testable import SwotCore

@Suite struct DeviceFaultTests {
    @Test(arguments: [365, 3, -365], [true, false])
    func answersHaveTheTrueTimeWhetherOrNotTheClockIsPutRight(daysFast: Int, isPutRight: Bool) async throws {
        let learner = try await School(on: .sqlite).learner()
        let card = try await learner.stack(["a"]).cards[0]
        let gadget = Gadget(learner, seed: 1)
        gadget.clockError = daysFast * 86_400
        try await Gadget.settle([gadget])
        var times: [Instant] = []
        for hours in [2, 24 * 10] {
            learner.school.wait(seconds: hours * 3600)
            if isPutRight { gadget.clockError = 0 }
            gadget.restart()
            try gadget.call("answer", ["card": card.json, "rating": "good"])
            times.append(learner.school.now)
        }
        learner.school.wait(seconds: 86_400)
        try await Gadget.settle([gadget])
        #expect(try await learner.get("cards/\(card)/log").items.map { try $0.read("at") } == times)
    }

    @Test func whatCannotBeReadIsNamedAndKeptUntilItIsFetchedAgain() async throws {
        let learner = try await School(on: .sqlite).learner()
        let stack: JSON = ["stack": try await learner.stack((1...600).map { "card \($0)" }).id.json]
        let gadget = Gadget(learner, seed: 1)
        try await Gadget.settle([gadget])
        let unsent = ["draft/attempt", "outbox/\(ID<Event>.new())", "sketch/1"]
        let damaged = ["bundle/100000001", "card/\(ID<Card>.new())"] + unsent
        for key in damaged { gadget.damage(key, with: key.hasPrefix("draft") ? "{\"cut sho" : "{\"newer\":1}") }
        func unreadable() throws -> [String] {
            gadget.restart()
            return try gadget.call("outbox").read("unreadable", as: [String].self).sorted()
        }
        #expect(try unreadable() == damaged)

        // Erasing writes every bundle afresh.
        _ = try await learner.stack((1...600).map { "more \($0)" })
        try gadget.call("record", ["event": ["type": "progressErased", "areas": ["cards"]]])
        try await Gadget.settle([gadget])
        #expect(try unreadable() == damaged && gadget.cards(in: stack).count < 600)

        try gadget.call("fetchAgain")
        try await Gadget.settle([gadget])
        #expect(try unreadable() == unsent && gadget.cards(in: stack).count == 600)
    }
}
