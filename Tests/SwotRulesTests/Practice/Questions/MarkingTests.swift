import SwotRules
import Testing

@Suite struct MarkingTests {
    static let options: [Option] = [.text("a"), .text("b"), .text("c")]

    @Test(arguments: [
        (Answer.single(options: options, correct: 1), [[1]], [[0]]), (.trueOrFalse(false), [[1]], [[0]]),
        (.several(options: options, correct: [2, 0]), [[2, 0]], [[0]]),
        (.several(options: options, correct: [2, 0]), [[0, 2]], [[0, 1, 2]]),
        (.oneFromEach(groups: [options, options], correct: [0, 2]), [[0], [2]], [[2], [0]]),
        (.matching(items: options, options: options, correct: [1, 1, 0]), [[1], [1], [0]], [[1], [1]]),
    ])
    func aChoiceMustBeWhollyRight(answer: Answer, right: [[Int]], wrong: [[Int]]) throws {
        #expect(answer.accepts(.chosen(right)) && !answer.accepts(.chosen(wrong)) && !answer.accepts(.typed("a")))
        #expect(try Answer(json: answer.json) == answer)
    }

    @Test(arguments: [
        ("1250.5", true), (" £1,250.50", true), ("+01250.500", true), ("1 250.5", true), ("12,50.5", false),
        ("1250,5", true), ("-1250.5", false), ("12505", false), ("", false), ("1250.5.0", false),
    ])
    func aNumberMayBeWrittenInAnyUsualWay(typed: String, isRight: Bool) {
        #expect(Answer.number(value: "1250.5", unit: "£").accepts(.typed(typed)) == isRight)
    }

    @Test func aWordForgivesCaseAndSpacingButNotSpelling() {
        let answer = Answer.word(accepted: ["o'clock", "Big Ben"])
        #expect(
            ["O’Clock", " big  ben "].allSatisfy { answer.accepts(.typed($0)) } && !answer.accepts(.typed("oclock")))
    }

    @Test func signsAndFractionsAreSpokenAsWords() {
        #expect(
            RichText("**2 {1/2}** × 4² − ___ = (?)").spoken == "2 and 1 over 2 times 4 squared minus blank equals blank"
        )
    }
}
