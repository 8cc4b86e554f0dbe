import SwotRules
import Testing

/// Every type and level must be proof against shallow tricks, and must teach.
struct TrickTests {
    /// With this many, a fair trick strays ten points above chance about once in 100,000 tries.
    private static let sample = 300

    private static func types(of subject: Subject) -> [String] {
        Generator.all.filter { $0.subject == subject }.map(\.type)
    }

    @Test(arguments: types(of: .maths))
    func maths(type: String) throws { try check(type) }

    // English and verbal reasoning draw on the word lists.

    @Test(arguments: types(of: .english))
    func english(type: String) throws { try check(type) }

    @Test(arguments: types(of: .verbal))
    func verbal(type: String) throws { try check(type) }

    // The tricks read a picture's elements as they read a text's words.

    @Test(arguments: types(of: .nonverbal))
    func nonverbal(type: String) throws { try check(type) }

    @Test func aKeyAmongItsOwnNeighboursIsCaught() {
        let questions = (20..<60).map { (number: Int) in
            let key = number * 11 + 100
            let options = [key + 100, key - 1, key, key + 10, key - 100].map { Option.text("\($0)") }
            return Question(prompt: "How many?", answer: .single(options: options, correct: 2), explanation: "")
        }
        let winners = Set(winningTricks(on: questions).keys)
        #expect(winners.isSuperset(of: ["most like the others", "place 3", "value 3 in order"]))
        #expect(!winners.contains("place 1"))
    }

    private func check(_ type: String) throws {
        let generator = try #require(Generator.all.first { $0.type == type })
        let words = try VerbalContent.lists.get()
        for difficulty in Difficulty.allCases {
            let questions = try (0..<Self.sample).map { seed in
                try #require(generator.question(seed: UInt32(seed), difficulty: difficulty, words: words))
            }
            let winners = winningTricks(on: questions)
            #expect(winners.isEmpty, "\(type), \(difficulty.rawValue): points above chance \(winners)")
            let untaught = questions.first { !teaches($0) }
            #expect(untaught?.prompt == nil, "\(type): \(untaught?.hints ?? []) \(untaught?.why ?? [])")
        }
    }

    /// It has a skill, two different hints, and a reason for each wrong option alone.
    private func teaches(_ question: Question) -> Bool {
        guard !question.skill.isEmpty, Set(question.hints.filter { !$0.isEmpty }).count >= 2 else { return false }
        guard case .chosen(let right) = question.answer.right else { return question.why.isEmpty }
        let isRight = zip(question.answer.groups, right).flatMap { options, places in
            options.indices.map(places.contains)
        }
        return question.why.map(\.isEmpty) == isRight
    }

    /// The tricks that beat chance by ten points or more, and by how many.
    private func winningTricks(on questions: [Question]) -> [String: Int] {
        var gains = Trick.all.map { _ in 0.0 }
        var count = 0.0
        for question in questions {
            guard case .chosen(let right) = question.answer.right else { continue }
            for (options, places) in zip(question.answer.groups, right) {
                let choice = choice(among: options, of: question)
                let chance = Double(places.count) / Double(options.count)
                gains = zip(gains, Trick.all).map { $0 + $1.chance(on: choice, right: places) - chance }
                count += 1
            }
        }
        let points = zip(Trick.all, gains).map { ($0.name, Int($1 * 100 / max(1, count))) }
        return Dictionary(uniqueKeysWithValues: points.filter { $0.1 >= 10 })
    }

    private func choice(among options: [Option], of question: Question) -> Trick.Choice {
        var isDrawn = false
        let faces = options.map { option in
            switch option {
            case .text(let text): return RichText(text).plain
            case .figure(let figure):
                isDrawn = true
                return figure.svg
            }
        }
        let prompt = isDrawn ? question.figure?.svg ?? "" : RichText(question.prompt).plain
        return Trick.Choice(options: faces, prompt: prompt, isDrawn: isDrawn)
    }
}
