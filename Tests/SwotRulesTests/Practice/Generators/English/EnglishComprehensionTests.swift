import SwotRules
import Testing

struct EnglishComprehensionTests {
    static let count = VerbalContent.files.count { $0.name.hasPrefix("passages/") }

    private func everyQuestion(_ difficulty: Difficulty = .easy) throws -> [Question] {
        try VerbalAndEnglishTests.questions("comprehension", difficulty, seeds: 0..<UInt32(Self.count * 10))
    }

    @Test func tenSeedsWalkOnePassageWhateverTheDifficulty() throws {
        let questions = try everyQuestion()
        #expect(Self.count >= 6)
        #expect(Set(questions.map(\.passage?.title)).count == Self.count)
        #expect(try everyQuestion(.hard).map(\.prompt) == questions.map(\.prompt))
        for start in stride(from: 0, to: questions.count, by: 10) {
            #expect(Set(questions[start..<start + 10].map(\.passage?.title)).count == 1)
            #expect(Set(questions[start..<start + 10].map(\.prompt)).count == 10)
        }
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
