import SwotRules
import Testing

struct VerbalAndEnglishTests {
    static let generators = Generator.all.filter { $0.subject == .verbal || $0.subject == .english }
    static let types = generators.map(\.type)

    static let solvers: [String: VerbalSheet.Solver] = [
        VerbalWordSolvers.all, VerbalMeaningSolvers.all, VerbalLetterSolvers.all, VerbalNumberSolvers.all,
        ["logic-from-statements": VerbalLogicSolver.solve], EnglishSolvers.all,
    ].reduce(into: [:]) { $0.merge($1) { first, _ in first } }

    /// These need no lists, and leave repeats to chance.
    static let rolledTypes = [
        "letters-for-numbers", "letter-series", "number-series", "letter-analogies", "logic-from-statements",
        "complete-the-sum", "related-numbers",
    ]

    static func questions(_ type: String, _ difficulty: Difficulty, seeds: Range<UInt32>) throws -> [Question] {
        let generator = try #require(generators.first { $0.type == type })
        let words = try VerbalContent.lists.get()
        return try seeds.map { seed in
            try #require(generator.question(seed: seed, difficulty: difficulty, words: words), "\(difficulty) \(seed)")
        }
    }

    @Test func everyTypeHasASolver() {
        #expect(Self.generators.count { $0.subject == .verbal } == 21)
        #expect(Self.types.sorted() == Self.solvers.keys.sorted())
        #expect(VerbalContent.dictionary.count > 100_000, "Install Debian's scowl package.")
    }

    @Test(arguments: types)
    func aThousandQuestionsAreSafeAndHaveExactlyTheStatedAnswer(type: String) throws {
        let solver = try #require(Self.solvers[type])
        for difficulty in Difficulty.allCases {
            for question in try Self.questions(type, difficulty, seeds: 0..<334) {
                let sheet = VerbalSheet(question)
                if !question.isSolved(by: solver) {
                    Issue.record("\(question.prompt) \(sheet.groups) is solved by \(solver(sheet))")
                }
                let shown = ([question.prompt, question.explanation] + sheet.options).joined(separator: " ")
                #expect(VerbalSafety.unfitWords(in: shown) == [])
                #expect(
                    !RichText(question.prompt + question.explanation).plain.utf8.contains { "*<>~|".utf8.contains($0) })
            }
        }
    }

    @Test(arguments: types)
    func aWrongKeyIsCaught(type: String) throws {
        let solver = try #require(Self.solvers[type])
        for difficulty in Difficulty.allCases {
            for question in try Self.questions(type, difficulty, seeds: 0..<5) {
                #expect(!question.withKeyMoved.isSolved(by: solver))
            }
        }
    }

    /// A new shuffle or new wrong options would not make a question new, so only what is asked and its answer count.
    @Test(arguments: types.filter { !rolledTypes.contains($0) && $0 != "comprehension" })
    func aHundredInARowDoNotRepeat(type: String) throws {
        for (difficulty, start) in zip(Difficulty.allCases, [77, 2_147_483_600, 4_000_000_000] as [UInt32]) {
            let essences = try Self.questions(type, difficulty, seeds: start..<start + 100).map { question in
                let sheet = VerbalSheet(question)
                switch question.answer {
                case .several(_, let odd): return Set(sheet.options).subtracting(odd.map { sheet.options[$0] })
                case .oneFromEach(_, let correct):
                    return Set(zip(sheet.groups, correct).map { $0[$1] })
                default: return Set(question.prompt.cut("\n"))
                }
            }
            #expect(Set(essences).count == 100, "\(difficulty)")
        }
    }

    @Test(arguments: types)
    func withoutListsOnlyRolledTypesGiveQuestions(type: String) throws {
        let generator = try #require(Self.generators.first { $0.type == type })
        let question = generator.question(seed: .max, difficulty: .hard, words: try WordLists(files: []))
        #expect((question != nil) == Self.rolledTypes.contains(type))
    }
}
