import SwotRules
import Testing

@testable import PracticeArea

/// What a device shows before the server has heard of the work is what the server then gives.
struct ForesightTests {
    private func foreseen(on gadget: Gadget, from standing: JSON) throws -> JSON {
        let packed: String = try gadget.call("deeds", ["since": 0.json]).read("packed")
        let request: JSON = ["call": "rewards", "standing": standing]
        let reply = RewardModule.respond(to: request.bytes, attachment: Array(packed.utf8))
        try #require(reply["error"].isNull, "\(reply.text)")
        return reply["result"]
    }

    /// Some days of cards, questions and games. A question may come up twice.
    private func study(on gadget: Gadget, in school: School, days: Int, dice: inout Dice) throws {
        let bank = try QuestionBank.shipped.get()
        for _ in 0..<days {
            school.wait(seconds: 86_400)
            let cards = (0..<dice.roll(1...25)).map { ["front": "Card \($0)".json, "back": "x"] as JSON }
            _ = try gadget.call("addStack", ["title": "More", "cards": .array(cards)])
            for stack in try gadget.stacks().prefix(2) {
                while case let card = try gadget.call("round", stack)["card"], !card.isNull {
                    school.wait(seconds: 1)
                    try gadget.call("answer", ["card": card["id"], "rating": dice.oneIn(5) ? "again" : "good"])
                }
            }
            for _ in 0..<dice.roll(0...12) {
                school.wait(seconds: 1)
                let question = try bank.question("rounding", seed: UInt32(dice.roll(0...40)), difficulty: .hard).1
                let isRight = !dice.oneIn(4)
                try gadget.call(
                    "record", ["event": ["type": "questionAnswered", "question": question.json, "right": isRight.json]])
            }
        }
        school.wait(seconds: 86_400)
        try gadget.call("record", ["event": ["type": "cardsPractised"]])
    }

    @Test(arguments: Engine.allCases, 1...2 as ClosedRange<UInt64>)
    func daysOfflineEarnWhatTheDeviceSaid(on engine: Engine, seed: UInt64) async throws {
        let school = try await School(on: engine)
        let pupil = try await school.pupil("asha")
        let gadget = Gadget(pupil.caller, seed: seed)
        var (dice, standing) = (Dice(seed: seed), JSON.null)
        // The first spell starts from nothing, as a guest's does.
        for _ in 0..<2 {
            try study(on: gadget, in: school, days: 4, dice: &dice)
            let shown = try foreseen(on: gadget, from: standing)
            try await Gadget.settle([gadget])
            standing = try await pupil.read("standing").adding(["asOf": school.now.milliseconds.json])
            #expect(try await shown.read("points") == pupil.points())
            #expect(shown["streak"] == standing["streak"])
            let badges: [String] = try [JSON](json: shown["badges"]).map { try $0.read("badge") }
            #expect(try Set(badges) == Set(standing.read("badges", as: [String].self)))
        }
        #expect(standing["streak"] == 10.json)
    }
}
