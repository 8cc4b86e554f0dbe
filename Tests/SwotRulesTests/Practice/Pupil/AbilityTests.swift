import Testing

@testable import SwotRules

@Suite struct AbilityTests {
    private func rating(_ marks: String, on type: String, _ difficulty: Difficulty = .medium, odds: Int = 5)
        -> PupilRating
    {
        var rating = PupilRating(Difficulties.unknown)
        for (index, mark) in marks.enumerated() {
            var question = QuestionRef(type: type, seed: 0, difficulty: difficulty, key: "")
            question.odds = odds
            rating.take(
                PracticeResult(
                    question: question, isRight: mark != "x", day: Day(number: index / 10), isHelped: mark == "h"))
        }
        return rating.settled
    }

    private func place(_ type: String) throws -> Int { try #require(Syllabus.place(of: type)) }

    @Test func theSyllabusHoldsEveryGeneratorOnceAndCanBeTaughtInOrder() {
        #expect(Syllabus.topics.map(\.type).sorted() == Generator.all.map(\.type).sorted())
        var taught: Set<String> = []
        for _ in Syllabus.topics {
            for topic in Syllabus.topics
            where topic.needs.allSatisfy({ taught.contains($0) || Syllabus.place(of: $0) == nil }) {
                taught.insert(topic.type)
            }
        }
        #expect(taught.count == Syllabus.topics.count)
    }

    @Test func aRightAnswerSaysMoreWhenItIsHardUnhelpedAndCannotBeGuessed() throws {
        let ratio = try place("ratio")
        let plain = rating("vvv", on: "ratio").knowing(ratio)
        #expect(rating("vvv", on: "ratio", .hard).knowing(ratio) > plain)
        #expect(rating("vvv", on: "ratio", odds: 0).knowing(ratio) > plain)
        #expect(rating("hhh", on: "ratio").knowing(ratio) < plain)
        #expect(rating("hhh", on: "ratio").knowing(ratio) > rating("xxx", on: "ratio").knowing(ratio))
    }

    @Test func nearerTopicsBorrowMoreAndABankLendsNothing() throws {
        let topics = try ["ratio", "percentages", "angles", "spelling"].map(place)
        let known = topics.map(rating("vvvvvv", on: "ratio").knowing)
        let unknown = rating("", on: "ratio").knowing(topics[0])
        #expect(known == known.sorted(by: >) && Set(known).count == 4 && known[3] > unknown)
        #expect(rating("vvvvvv", on: "bank:id:French").knowing(topics[0]) == unknown)
    }

    @Test(arguments: [
        ("vvvv", Mastery.unknown), ("xxxxx", .beginning), ("vxvvxvvxvv", .growing), ("vvvvvvvvvv", .secure),
        ("vvvvvvvvvvvvvvvvvvvvvvvvv", .mastered),
    ])
    func levelsNeedEvidence(marks: String, level: Mastery) throws {
        #expect(rating(marks, on: "ratio").mastery(try place("ratio")) == level)
    }

    @Test func aTopicThatIsLeftAloneFadesAndItsRangeNarrowsWithAnswers() throws {
        var rested = rating("vvvvvvvvvvvv", on: "ratio")
        let before = rested.knowing(try place("ratio"))
        rested.move(to: Day(number: 120))
        #expect(rested.knowing(try place("ratio")) < before - 0.03)
        let widths = try [2, 30].map { rounds in
            let rating = rating(String(repeating: "vvvx", count: rounds), on: "ratio")
            let score = try #require(ExpectedScore(rating, in: .maths, of: .simulated))
            return score.high - score.low
        }
        #expect(widths[1] < widths[0])
        #expect(ExpectedScore(rating("vvvvvvv", on: "ratio"), in: .maths, of: .simulated) == nil)
    }

    @Test func aCohortLearnsWhichItemsAreHard() {
        var cohort = Cohort()
        for learner in 0..<30 {
            for item in ["easy", "hard"] {
                _ = cohort.take(learner: "\(learner)", topic: "t", item: item, options: 0, isRight: item == "easy")
            }
        }
        let chances = [("easy", 0), ("hard", 0), ("hard", 2)].map { item, options in
            cohort.take(learner: item + "\(options)", topic: "t", item: item, options: options, isRight: false)
        }
        #expect(chances[0] > 0.75 && chances[1] < 0.25 && chances[2] > 0.5)
    }
}
