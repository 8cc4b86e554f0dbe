import SwotRules
import Testing

@Suite struct SiblingTests {
    let phone = Phone()

    /// A stack of two-way notes, whose cards' fronts are each word and the word with an exclamation mark.
    private func twoWay(_ words: [String], plan: JSON = [:]) throws -> JSON {
        let stack = try phone.stack([], ["plan": plan])
        for word in words { try phone.save("bothWays", word, word + "!", in: stack) }
        return stack
    }

    @Test(arguments: ["leitner", "fsrs"])
    func siblingsNeverShareADayAndNeitherIsLeftBehind(scheduler: String) throws {
        let stack = try twoWay(["a", "b"], plan: ["scheduler": scheduler.json])
        #expect(try (phone.call("round", stack).read("left"), phone.call("round", stack).read("parted")) == (2, 2))
        var days: [String: Int] = [:]
        for _ in 1...20 {
            let seen = Set(try phone.finishRound(in: stack))
            #expect(!seen.isSuperset(of: ["a", "a!"]) && !seen.isSuperset(of: ["b", "b!"]))
            for front in seen { days[front, default: 0] += 1 }
            phone.sleep(days: 1)
        }
        #expect(days.count == 4 && days.values.allSatisfy { $0 >= 3 })
    }

    @Test func aLeitnerCardThatGaveWayComesTheNextDay() throws {
        let stack = try twoWay(["a"])
        for card in try phone.cards(in: stack) {
            try phone.call("moveCard", ["card": card["id"], "level": 3.json])
            try phone.call("answer", ["card": card["id"], "rating": "good"])
        }
        let counts = try (2...6).map { _ in
            phone.sleep(days: 1)
            return try phone.finishRound(in: stack).count
        }
        // Level 4 is due on day 4, and then not until day 13.
        #expect(counts == [0, 0, 1, 1, 0])
    }

    @Test func whenAskedTheyShareADayButDoNotComeBackToBack() throws {
        let stack = try twoWay(["a", "b"], plan: ["partsSiblings": false.json])
        #expect(try phone.finishRound(in: stack) == ["a", "b", "a!", "b!"])
    }

    @Test func aSiblingInAnotherStackWaitsUntilTheAnswerIsUndone() throws {
        let (stack, other) = (try twoWay(["a"]), try phone.stack([]))
        try phone.call("changeCards", other.adding(["change": "move", "cards": [phone.cards(in: stack)[1]["id"]]]))
        try phone.answer(.good, in: stack)
        #expect(try phone.top(of: other) == nil)
        try phone.call("undo", stack)
        #expect(try phone.top(of: other) == "a!")
    }
}
