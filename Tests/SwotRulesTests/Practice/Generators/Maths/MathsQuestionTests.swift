import Foundation
import SwotRules
import Testing

struct MathsQuestionTests {
    static let types = Generator.all.filter { $0.subject == .maths }.map(\.type)

    private static let methods = [MathsNumberMethods.byType, MathsStoryMethods.byType, MathsFigureMethods.byType]
        .reduce(into: [String: [MathsMethod]]()) { $0.merge($1, uniquingKeysWith: +) }

    private func questions(_ type: String, count: Int) throws -> [Question] {
        let generator = try #require(Generator.all.first { $0.type == type })
        let words = try WordLists(files: [])
        return try (0..<count).map { seed in
            try #require(
                generator.question(seed: UInt32(seed), difficulty: Difficulty.allCases[seed % 3], words: words))
        }
    }

    /// What an option amounts to, so that two ways of writing one thing compare equal.
    private func meaning(_ option: String) -> [Double] {
        if option.contains("n"), case let value = MathsExpression.value(of: option, ["n": .pi]), !value.isNaN {
            return [value]
        }
        let numbers = MathsPaper.numbers(in: option)
        if numbers.count == 2, option.contains(":") { return [numbers[0] / numbers[1]] }
        return numbers.isEmpty ? [MathsPaper.roman(option)] : numbers.map { ($0 * 1e7).rounded() }
    }

    /// What is wrong with a question, or else how many options are smaller than its answer.
    private func mark(_ question: Question) -> (fault: String?, rank: Int) {
        guard case .single(let offered, let correct) = question.answer else { return ("not a single choice", 0) }
        let options = offered.compactMap { if case .text(let text) = $0 { text } else { nil } }
        let meanings = options.map(meaning)
        guard options.count == 5, Set(meanings).count == 5 else { return ("not five different values: \(options)", 0) }
        let paper = MathsPaper(question, options: options)
        guard let method = Self.methods[question.topic]?.first(where: { paper.says($0.phrase) }) else {
            return ("no method", 0)
        }
        let fitting = options.filter(method.solve(paper))
        guard fitting == [options[correct]] else {
            return ("\(fitting) fit, but \(options[correct]) is marked right", 0)
        }
        return (nil, meanings.count { $0.lexicographicallyPrecedes(meanings[correct]) })
    }

    @Test func everyTypeHasAMethod() {
        #expect(Self.types.sorted() == Self.methods.keys.sorted())
    }

    @Test(arguments: types)
    func onlyTheStatedAnswerIsRightAndItsSizeIsNoClue(type: String) throws {
        var ranks = [0, 0, 0, 0, 0]
        for (seed, question) in try questions(type, count: 1_000).enumerated() {
            let (fault, rank) = mark(question)
            try #require(fault == nil, "seed \(seed): \(question.prompt)")
            ranks[rank] += 1
        }
        #expect(ranks.allSatisfy { (60...330).contains($0) }, "\(ranks)")
    }

    @Test(arguments: types)
    func everySumInAnExplanationIsTrue(type: String) throws {
        let term = #"[−(]?£?(?:\d+ )?(?:\{\d+/\d+\}|\d+(?:,\d{3})*(?:\.\d+)?)[²³)]?"#
        let sum = try NSRegularExpression(
            pattern: "(?m)(?:^|: |is |are )(\(term)(?: [-+−×÷] \(term))+ = \(term))(?![\\d,p]| remainder)")
        for question in try questions(type, count: 150) {
            let text = NSString(string: question.explanation)
            #expect(text.length > 0)
            for match in sum.matches(in: question.explanation, range: NSRange(location: 0, length: text.length)) {
                let equation = text.substring(with: match.range(at: 1)).filter { $0 != "£" }
                #expect(MathsExpression.holds(equation, [:]), "\(question.explanation)")
            }
        }
    }

    @Test(arguments: types)
    func aMovedAnswerIsCaught(type: String) throws {
        for (seed, var question) in try questions(type, count: 30).enumerated() {
            guard case .single(let options, let correct) = question.answer else { continue }
            question.answer = .single(options: options, correct: (correct + 1 + seed % 4) % 5)
            #expect(mark(question).fault != nil)
        }
    }

    @Test(arguments: [
        ["{1/3}", "{2/6}"], ["0.5", "0.50"], ["0.25", "{1/4}"], ["2 : 3", "4 : 6"], ["2n + 4", "2(n + 2)"],
    ])
    func twoWaysOfWritingOneValueAreCaught(twins: [String]) {
        let offer = { (others: [String]) -> Question in
            let answer = Answer.single(options: (["7", "8", "9"] + others).map(Option.text), correct: 0)
            var question = Question(prompt: "What is 3 + 4?", answer: answer, explanation: "")
            question.topic = "decimals"
            return question
        }
        #expect(mark(offer([twins[0], "10"])).fault == nil)
        #expect(mark(offer(twins)).fault != nil)
    }
}
