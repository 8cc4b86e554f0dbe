import SwotRules
import Testing

@Suite struct CardTests {
    let phone = Phone()

    @Test func cardsKeepAnyOrderTheyArePutIn() throws {
        var dice = Dice(seed: 3)
        var expected = ["a", "b", "c", "d", "e"]
        let stack = try phone.stack(expected)
        for step in 0..<120 {
            // The first moves all go into one gap, until it has no room left.
            let (from, to) = step < 60 ? (4, 1) : (dice.roll(0...4), dice.roll(0...4))
            try phone.call("reorderCard", ["card": phone.cards(in: stack)[from]["id"], "index": to.json])
            expected.insert(expected.remove(at: from), at: to)
            #expect(try phone.fronts(in: stack) == expected)
        }
    }

    @Test func aDeletedCardComesBackWithItsLevelAndLog() throws {
        let stack = try phone.stack(["a"])
        let card: JSON = ["card": try phone.cards(in: stack)[0]["id"]]
        try phone.answer(.again, in: stack)
        try phone.answer(.good, in: stack)
        try phone.call("deleteCard", card)
        #expect(try phone.fronts(in: stack).isEmpty)
        try phone.call("restoreCard", card)
        let log: [JSON] = try phone.call("card", card).read("log")
        #expect(try log.map { try $0.read("what") } == ["passed", "missed"])
        #expect(try phone.levels(of: stack)[1] == 1)
    }

    @Test func searchIgnoresCaseInAnyScript() throws {
        let stack = try phone.stack(["École", "Привет", "قطة"])
        #expect(try phone.fronts(in: stack, ["search": "éCO"]) == ["École"])
        #expect(try phone.fronts(in: stack, ["search": "прив"]) == ["Привет"])
    }

    @Test func aBadCardStopsTheWholeStack() throws {
        let refusal = #expect(throws: Invalid.self) { try phone.stack(["a", String(repeating: "x", count: 5001)]) }
        #expect(refusal?.message == "The front is longer than 5000 characters. Shorten it.")
        #expect(try phone.call("today").read("stacks") == 0)
    }
}
