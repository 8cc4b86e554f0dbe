import SwotRules
import Testing

@testable import PracticeArea
@testable import SwotCore
@testable import SwotServer

extension Pupil {
    @discardableResult
    func importQuestions(_ text: String, to route: String = "import", _ query: (name: String, value: String)...)
        async throws -> Caller.Reply
    {
        try await caller.send("POST", "banks/" + route, query: query + [("title", "Quiz")], body: Array(text.utf8))
    }

    fileprivate func questions(in bank: String) async throws -> [(id: String, text: String)] {
        try await list("banks/\(bank)/questions").map {
            (try $0.read("id"), try $0.read("prompt") + " → " + $0.read("answer", as: String.self))
        }
    }
}

@Suite struct BankTests {
    static let table = """
        Question,A,B,C,Answer,Topic,ID
        Capital of France?,Rome,Paris,Oslo,A,Places,1
        Which is the largest planet of all?,Jupiter,Mars,Venus,A,Space,2
        Odd one out?,cat,dog,car,C,,3
        Odd one out?,red,blue,ten,C,,4
        """
    static let png = [0x89] + Array("PNG\r\n".utf8) + [0x1A, 10]

    @Test(arguments: Engine.allCases)
    func importingAgainUpdatesAndKeepsEachQuestionsID(on engine: Engine) async throws {
        let tutor = try await School(on: engine).pupil("tutor")
        let bank: String = try await tutor.importQuestions(Self.table).json.read("id")
        let before = try await tutor.questions(in: bank)
        let mended = """
            Question,A,B,C,Answer,ID
            Odd one out?,cat,dog,hat,C,3
            Odd one out?,red,blue,ten,C,7
            Which is the largest planet of all?,Jupiter,Mars,Venus,A,8
            Capital of France?,Rome,Paris,Oslo,B,1
            """
        let preview = try await tutor.importQuestions(mended, to: "preview", ("bank", bank)).json
        #expect(try ["new", "changed", "same", "others"].map { try preview.read($0) } == [1, 1, 2, 1])
        #expect(try await tutor.questions(in: bank).map(\.text) == before.map(\.text))

        try await tutor.importQuestions(mended, ("bank", bank), ("removeOthers", "true"))
        let after = try await tutor.questions(in: bank)
        #expect(
            after.map(\.text) == [
                "Capital of France? → Paris", "Which is the largest planet of all? → Jupiter", "Odd one out? → ten",
                "Odd one out? → hat",
            ])
        #expect(after.prefix(3).map(\.id) == [0, 1, 3].map { before[$0].id })
        #expect(
            try await tutor.list("banks/\(bank)", "topics").map { try $0.read("name") } == ["Places", "Space", "Quiz"])
        #expect(try await tutor.list("banks/\(bank)/questions", "items", ("topic", "Quiz"), ("q", "HAT")).count == 1)
        #expect(try await tutor.list("banks/\(bank)/questions", "items", ("q", "%")).isEmpty)
    }

    @Test(arguments: Engine.allCases)
    func aSecondFileAddsItsQuestionsAndOnlyAFileWithNoOrderIsShuffled(on engine: Engine) async throws {
        let tutor = try await School(on: engine).pupil("tutor")
        let first = "Question,A,B,C,Answer,Explanation\nWhich is true?,Ice floats,Ice melts,The first two,C,Both are."
        let second =
            "Question,Correct answer,Incorrect answer 1,Incorrect answer 2\nWhich is true?,Ice floats,Ice burns,Ice sinks"
        let bank: String = try await tutor.importQuestions(first).json.read("id")
        for file in [second, first] { try await tutor.importQuestions(file, ("bank", bank)) }
        var stored: [JSON] = []
        for each in try await tutor.questions(in: bank) {
            stored.append(try await tutor.read("questions/\(each.id)")["question"])
        }
        #expect(
            stored.map { $0["explanation"] } == ["Both are.", ""]
                && stored.map { $0["shuffle"] } == [.null, .bool(true)])
    }

    @Test(arguments: Engine.allCases)
    func aFaultRefusesTheFileUnlessItIsLeftOutOnPurpose(on engine: Engine) async throws {
        let tutor = try await School(on: engine).pupil("tutor")
        let text = Self.table + (1...120).map { "\nSum \($0)?,x,y,z,B," }.joined() + "\nBroken?,x,y,z,F,"
        let refused = try await tutor.importQuestions(text)
        #expect(try refused.status == 400 && refused.json.read("detail", as: String.self).holds("Row 126"))
        #expect(try await tutor.list("banks").isEmpty)
        let bank: String = try await tutor.importQuestions(text, ("skipFaults", "true")).json.read("id")
        #expect(try await tutor.questions(in: bank).map(\.text).suffix(120) == (1...120).map { "Sum \($0)? → y" })
    }

    @Test(arguments: Engine.allCases)
    func onlyTheOperatorPublishesAndGuestsThenReadIt(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let tutor = try await school.pupil("tutor")
        let bank: String = try await tutor.importQuestions(Self.table).json.read("id")
        #expect(try await tutor.send("PUT", "banks/\(bank)/publication", ["isPublished": true.json]) == 403)
        #expect(try await school.visitor.get("published-banks/\(bank)").status == 404)

        try await school.server.services.store.write { try $0.run("UPDATE accounts SET role = 'operator'") }
        try await tutor.send("PUT", "banks/\(bank)/publication", ["isPublished": true.json])
        let first = try await school.visitor.get("published-banks/\(bank)").json
        #expect(
            try first.read("questions", as: [JSON].self).map { try $0.read("topic") } == [
                "Places", "Space", "Quiz", "Quiz",
            ])
        try await tutor.send("DELETE", "questions/\(tutor.questions(in: bank)[0].id)")
        #expect(
            try await school.visitor.get("published-banks").items[0].read("version", as: Int.self)
                > first.read("version"))

        try await tutor.send("PUT", "banks/\(bank)/publication", ["isPublished": false.json])
        #expect(try await school.visitor.get("published-banks").items.isEmpty)
    }

    @Test(arguments: Engine.allCases)
    func aPictureGoesWithItsBankUnlessAPaperKeepsIt(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (tutor, other) = (try await school.pupil("tutor"), try await school.pupil("other"))
        let bank: String = try await tutor.caller.post("banks", ["title": "Flags"]).json.read("id")
        var (pictures, questions) = ([String](), [Question]())
        for number: UInt8 in [1, 2] {
            let id: String = try await tutor.caller.send("POST", "question-pictures", body: Self.png + [number]).json
                .read("id")
            let question = Question(
                prompt: "Red?", figure: Figure(picture: id, description: "A flag"), answer: .trueOrFalse(true),
                explanation: "")
            #expect(try await tutor.send("POST", "banks/\(bank)/questions", ["question": question.json]) == 201)
            (pictures, questions) = (pictures + [id], questions + [question])
        }
        let others: String = try await other.caller.post("banks", ["title": "Mine"]).json.read("id")
        #expect(
            try await other.caller.post("banks/\(others)/questions", ["question": questions[0].json]).code
                == "noSuchPicture")
        #expect(
            try await tutor.caller.send("POST", "question-pictures", body: Array("<html>".utf8)).code == "badPicture")

        try await school.server.services.store.write { [questions] in try $0.keepPictures(of: [questions[0]]) }
        try await tutor.send("DELETE", "banks/\(bank)")
        #expect(try await school.visitor.get("question-pictures/" + pictures[0]).status == 200)
        #expect(try await school.visitor.get("question-pictures/" + pictures[1]).status == 404)
    }

    @Test(arguments: [
        Answer.single(options: [.text("a")], correct: 0), .single(options: [.text("a"), .text("b")], correct: 2),
        .several(options: [.text("a"), .text("b")], correct: []),
        .single(options: [.text("a"), .text(" ")], correct: 0),
        .oneFromEach(groups: [[.text("a"), .text("b")], []], correct: [0, -1]), .word(accepted: [" "]),
        .matching(items: [.text("a"), .text("b")], options: [.text("c")], correct: [0, 5]),
        .number(value: "two", unit: ""),
        .single(options: [.text("a"), .figure(Figure(svg: "<svg/>", description: ""))], correct: 0),
        .number(value: "1±-1", unit: ""),
    ])
    func aQuestionThatCannotBeAnsweredIsRefused(answer: Answer) {
        #expect(throws: Invalid.self) { try Question(prompt: "Why?", answer: answer, explanation: "").checked() }
    }
}
