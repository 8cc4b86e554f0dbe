import Foundation
import Testing

@testable import SwotRules

extension QuestionBank {
    /// The generators with the lists and formats of `content`.
    static let ofContent = Result { () throws -> QuestionBank in
        let folder = contentFolder + "/questions/"
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".txt") }
        let files = try names.map { (name: $0, text: try String(contentsOfFile: folder + $0, encoding: .utf8)) }
        var bank = QuestionBank(words: try WordLists(files: files))
        let exams = try String(contentsOfFile: contentFolder + "/exams.json", encoding: .utf8)
        bank.formats = try [ExamFormat](json: JSON(parsing: exams))
        return bank
    }

    static let contentFolder = URL(filePath: #filePath + "/../../../../content").standardized.path
}

struct PaperTests {
    let bank: QuestionBank

    init() throws { bank = try QuestionBank.ofContent.get() }

    func paper(_ choice: PaperChoice, met: [QuestionRef] = [], seed: UInt64 = 1, extra: Int = 0) throws -> NewPaper {
        var draw = PaperDraw(from: bank, met: met, dice: Dice(seed: seed))
        return try NewPaper(bank.format(for: choice), drawnBy: &draw, extraPercent: extra)
    }

    /// The types in order, with each run of one type named once.
    func runs(in section: Int, of attempt: Attempt) -> [String] {
        attempt.questions[attempt.sections[section].places].reduce(into: []) { runs, ref in
            if runs.last != ref.type { runs.append(ref.type) }
        }
    }

    @Test func everyFormatGivesItsCountOfDifferentQuestions() throws {
        let narrow = PaperChoice(paper: "custom", topics: ["roman-numerals", "comprehension"], count: 60, minutes: 5)
        #expect(Set(try paper(narrow).attempt.questions.map(\.key)).count == 60)
        for format in bank.formats {
            _ = try bank.checked(format)
            let made = try paper(PaperChoice(paper: format.id))
            #expect(Set(made.attempt.questions.map(\.key)).count == format.count, "\(format.id)")
            #expect(made.asked.examples.map(\.count) == format.sections.map(\.examples))
            #expect(abs(bank.expectedQuestions(in: format).reduce(0) { $0 + $1.count } - Double(format.count)) < 0.001)
        }
    }

    @Test func theKentMockAsksReasoningInBlocksWithAnExampleOfEach() throws {
        let made = try paper(PaperChoice(paper: "kent"), extra: 25)
        let verbal = runs(in: 2, of: made.attempt)
        #expect(verbal.count == 4 && made.asked.examples[2].map(\.topic) == verbal)
        let sets = (3...7).flatMap { runs(in: $0, of: made.attempt) }
        #expect(Set(sets).count == 5)
        #expect(try sets.map { try bank.generator($0).isSpatial } == [false, false, false, true, true])
        #expect(made.attempt.sections[3...].reduce(0) { $0 + $1.seconds } == made.attempt.sections[2].seconds)
        #expect(made.asked.writing?.minutes == 50)
    }

    @Test func noPassageComesBackWhileOneIsUnread() throws {
        let choice = PaperChoice(paper: "custom", topics: ["comprehension"], count: 3, minutes: 5)
        var (met, titles) = ([QuestionRef](), Set<String>())
        let count = try bank.generator("comprehension").passageLevels(in: bank.words).count
        for seed in 0..<count {
            let made = try paper(choice, met: met, seed: UInt64(seed))
            titles.formUnion(made.asked.questions.compactMap { $0?.passage?.title })
            met += made.attempt.questions
            #expect(titles.count == seed + 1)
        }
    }

    @Test func aPaperIsMarkedByItsStoredQuestionsAndNotAfterItsTime() throws {
        let made = try paper(PaperChoice(paper: "ten-maths"), extra: 10)
        var (attempt, asked) = (made.attempt, made.asked)
        // No generator makes these, so only what is stored can mark them.
        let stored = Question(prompt: "?", answer: .word(accepted: ["kept"]), explanation: "")
        asked.questions = asked.questions.map { _ in stored }
        let start = Instant(milliseconds: 0)
        try attempt.take(.begin, at: start)
        try attempt.take(.answer(given: .typed("kept")), at: start.adding(seconds: 659))
        try attempt.take(.go(place: 1), at: start.adding(seconds: 659))
        try attempt.take(.answer(given: .typed("kept")), at: start.adding(seconds: 3600))
        let marked = try MarkedPaper(json: attempt.marked(against: asked, isKeyedIn: false).json)
        #expect(attempt.isOver && marked.score == 1 && marked.seconds == 660)
        #expect(marked.sectionScores.json.text == #"[{"title":"Maths","score":1,"total":10}]"#)
    }

    @Test(arguments: [
        (#"{"from":["sums"],"count":5}"#, "There is no question type “sums”."),
        (#"{"from":[],"count":5}"#, "Choose at least one topic for each block of section 1."),
        (#"{"from":["verbal"],"count":2,"types":3}"#, "A block of section 1 needs a question for each of its types."),
        (#"{"from":["maths"],"count":0}"#, "“count” must be from 1 to 100."),
        (
            #"{"from":["maths"],"count":100},{"from":["maths"],"count":100},{"from":["maths"],"count":1}"#,
            "A paper has from 1 to 200 questions."
        ),
        ("", "Section 1 has no questions."),
    ])
    func aFormatThatMakesNoPaperSaysWhy(blocks: String, reason: String) {
        let text = #"{"id":"a","title":"A","sections":[{"title":"B","minutes":5,"blocks":[\#(blocks)]}]}"#
        let refusal = #expect(throws: Invalid.self) { try bank.checked(ExamFormat(json: JSON(parsing: text))) }
        #expect(refusal?.message == reason)
    }
}
