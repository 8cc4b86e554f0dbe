import Testing

@testable import SwotRules

struct EnglishComprehensionTests {
    static let count = VerbalContent.files.count { $0.name.hasPrefix("passages/") }

    private func everyQuestion() throws -> [Question] {
        try VerbalAndEnglishTests.questions("comprehension", .easy, seeds: 0..<UInt32(Self.count * 20))
    }

    @Test(arguments: [("comprehension", 20), ("cloze", 8), ("proofreading", 8)])
    func aRunOfSeedsWalksOnePassageWhateverTheDifficulty(type: String, run: Int) throws {
        let seeds = UInt32(3 * run)..<UInt32(4 * run)
        let questions = try Difficulty.allCases.flatMap { try VerbalAndEnglishTests.questions(type, $0, seeds: seeds) }
        #expect(Generator.all.first { $0.type == type }?.run == run)
        #expect(Set(questions.map(\.passage?.paragraphs)).count == 1)
        #expect(Set(questions.map(\.prompt)).count == run)
    }

    @Test func everyPassageIsReadBeforeAnyComesBackAndThoseOfTheLevelComeFirst() throws {
        let words = try VerbalContent.lists.get()
        var dice = Dice(seed: 1)
        var starts: [UInt32] = []
        for _ in 0...Self.count {
            starts.append(
                try QuestionBank(words: words).passageStart(
                    "comprehension", difficulty: .hard, seen: starts.map { $0 + 7 }, dice: &dice))
        }
        let levels = starts.dropLast().map { words.passages[Int($0) / 20].level.choose(0, 1, 2) }
        #expect(Self.count >= 40)
        #expect(Set(starts).count == Self.count)
        #expect(levels == levels.sorted(by: >))
        #expect(starts.last == starts.first)
    }

    @Test func lengthDoesNotGiveTheAnswerAway() throws {
        let questions = try everyQuestion()
        let longest = questions.count { question in
            let lengths = VerbalSheet(question).options.map(\.count)
            guard case .single(_, let correct) = question.answer else { return true }
            return lengths.count { $0 >= lengths[correct] } == 1
        }
        #expect(longest <= questions.count / 4)
    }

    @Test func quotedWordsAreInTheParagraphThatIsNamed() throws {
        for question in try everyQuestion() {
            let paragraphs = try #require(question.passage).paragraphs
            guard let quote = question.prompt.firstMatch(of: /“(.+?)[.?]?”/)?.output.1 else { continue }
            let number = question.prompt.firstMatch(of: /(?:paragraph|verse) (\d+)/).flatMap { Int($0.output.1) }
            let text = number.map { paragraphs[$0 - 1] } ?? paragraphs.joined()
            #expect(text.lowercased().holds(quote.lowercased()), "\(question.prompt)")
        }
    }
}
