import Testing

@testable import SwotRules

@Suite struct WrittenQuestionTests {
    @Test func aToleranceIsExactAtBothEdges() throws {
        var dice = Dice(seed: 3)
        func text(_ hundredths: Int) -> String { "\(hundredths)e-2" }
        for _ in 0..<500 {
            let (value, tolerance, given) = (dice.roll(-300...300), dice.roll(0...200), dice.roll(-500...500))
            let answer = Answer.number(value: text(value) + "±" + text(tolerance), unit: "m")
            #expect(answer.accepts(.typed(text(given) + " m")) == (abs(given - value) <= tolerance))
            #expect(
                answer.accepts(.typed(text(value + tolerance))) && !answer.accepts(.typed(text(value - tolerance - 1))))
        }
        #expect(
            ["-0.050", "1,200", "6e3", "0"].map { DecimalNumber($0)?.description } == ["-0.05", "1200", "6000", "0"])
    }

    @Test(
        arguments: [
            ("Which **two** are the odd ones out?", 2), ("Which are evergreen? (Choose 2.)", 2),
            ("Select the TWO primes.", 2),
            ("Which of these have two legs?", nil), ("Which two-digit numbers are prime?", nil),
            ("Which three are metals?", nil),
        ] as [(String, Int?)])
    func aQuestionWaitsForAsManyAsItAsksFor(prompt: String, count: Int?) {
        let options: [Option] = ["a", "b", "c", "d"].map { .text($0) }
        let question = Question(prompt: prompt, answer: .several(options: options, correct: [0, 2]), explanation: "")
        #expect(question.body().toChoose == count && question.sealedBody().toChoose == count)
    }

    @Test func optionsKeepTheirOrderUnlessShufflingIsAskedFor() {
        var dice = Dice(seed: 1)
        let options = ["a", "b", "c", "d"].map { Option.text($0 + "x") }
        let answers: [Answer] = [
            .single(options: options, correct: 0), .several(options: options, correct: [0, 1]),
            .oneFromEach(groups: [options, options], correct: [0, 1]),
            .matching(items: options, options: options, correct: [0, 1, 2, 3]),
        ]
        for answer in answers {
            var question = Question(prompt: "", answer: answer, explanation: "")
            let isKept = (0..<10).allSatisfy { _ in
                question.rearranged(by: &dice) == question
                    && question.body(shuffledBy: dice).json.text == question.body().json.text
            }
            #expect(isKept == (answer.format != .matching))
            question.shuffles = true
            let mixed = (0..<10).map { _ in question.rearranged(by: &dice).answer }
            #expect(mixed.contains { $0 != answer })
            #expect(mixed.allSatisfy { $0.rightOptions.map(\.label).sorted() == answer.rightOptions.map(\.label) })
        }
        for last in ["All of the above", "Both A and C", "None of these."] {
            var question = Question(
                prompt: "", answer: .single(options: options + [.text(last)], correct: 4), explanation: "")
            question.shuffles = true
            #expect(question.rearranged(by: &dice) == question)
        }
    }

    @Test func aSealedViewHoldsNeitherAnswerNorExplanation() {
        let question = Question(prompt: "Say it", answer: .word(accepted: ["secret"]), explanation: "It is secret.")
        #expect(question.body().json.text.holds("secret") && !question.sealedBody().json.text.holds("secret"))
    }

    @Test func aBankAsksEveryQuestionBeforeAnyAgainAndCountsInProgress() throws {
        var dice = Dice(seed: 2)
        let ids = (0..<6).map { _ in ID<Question> { dice.next() }.description }
        var (asked, results) = ([Int](), [PracticeResult]())
        for _ in 0..<12 {
            let place = try #require(BankTopic.next(among: ids, after: results, dice: &dice))
            asked.append(place)
            let ref = QuestionRef(
                type: "bank:id:Area: hard", seed: BankTopic.seed(of: ids[place]), difficulty: .medium, key: ids[place])
            results.append(PracticeResult(question: ref, isRight: false, day: Day(number: 1)))
        }
        #expect(asked[..<6].sorted() == Array(0..<6) && asked[..<6] == asked[6...])
        let rating = PupilRating(PracticeRecord(today: Day(number: 1), results: results), .unknown)
        let report = ProgressReport(results, choice: "", papers: nil, rating: rating).json
        #expect(try report.read("weakest", as: [JSON].self).map { try $0.read("title") } == ["Area: hard"])
    }
}
