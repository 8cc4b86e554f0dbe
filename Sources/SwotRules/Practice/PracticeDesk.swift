/// The generators and papers as a device calls them, in the form that ``Desk`` describes.
public struct PracticeDesk {
    private enum Call: String, CaseIterable, JSONConvertible {
        case loadWords, catalogue, question, generate, nextQuestion, mark, newAttempt, step, secondsLeft, report
        case bankQuestion, nextInBank
    }

    private var bank: QuestionBank?

    /// A desk that waits for its word lists.
    public init() {}

    /// Answers a request. The word lists come as an attachment: an object from each file's name to its text.
    public mutating func respond(to request: [UInt8], attachment: [UInt8]) -> JSON {
        do {
            return ["result": try answer(JSON(parsing: request), attachment)]
        } catch {
            return ["error": error.json]
        }
    }

    private mutating func answer(_ request: JSON, _ attachment: [UInt8]) throws(Invalid) -> JSON {
        let call: Call = try request.read("call")
        if call == .loadWords, case .object(let members) = try JSON(parsing: attachment) {
            var files: [(name: String, text: String)] = []
            for member in members { files.append((member.key, try String(json: member.value))) }
            bank = QuestionBank(words: try WordLists(files: files))
        }
        guard let bank else { throw Invalid("noWords", "The word lists have not been loaded.") }
        let now = Instant(milliseconds: try request.read("now"))
        var dice = Dice(seed: UInt64(truncatingIfNeeded: try request.read("seed", or: Int64(0))))
        switch call {
        case .loadWords: return .null
        case .catalogue:
            let subjects = Subject.allCases.map { subject -> JSON in
                let topics = bank.generators.filter { $0.subject == subject }.map {
                    ["id": $0.type.json, "title": $0.title.json] as JSON
                }
                return ["id": subject.json, "title": subject.title.json, "topics": .array(topics)]
            }
            return [
                "subjects": .array(subjects), "papers": .array(bank.readyMadePapers.map { $0.json }),
                "quizLength": ProgressReport.quizLength.json,
            ]
        case .question: return try bank.view(of: request.read("ref"))
        case .generate:
            let seed = UInt32(truncatingIfNeeded: try request.read("seed", as: Int64.self))
            return try bank.view(
                of: bank.question(request.read("type"), seed: seed, difficulty: request.read("difficulty")).1)
        case .nextQuestion:
            return try bank.view(of: bank.next(in: request.read("choice"), after: request.read("results"), dice: &dice))
        case .bankQuestion: return try BankTopic.view(request, dice: dice)
        case .nextInBank:
            return BankTopic.next(among: try request.read("ids"), after: try request.read("results"), dice: &dice).json
        case .mark: return try request.read("answer", as: Answer.self).marking(of: request.read("given"))
        case .newAttempt:
            let extra = try request.read("extraPercent", in: 0...100, or: 0)
            return try Attempt(bank.plan(in: request), from: bank, extraPercent: extra, dice: &dice).json
        case .step:
            var attempt: Attempt = try request.read("attempt")
            try attempt.take(request["step"], at: now)
            let event = attempt.isOver ? try attempt.marked(by: bank).json.adding(["type": "paperHandedIn"]) : .null
            return ["attempt": attempt.json, "handedIn": event]
        case .secondsLeft: return try request.read("attempt", as: Attempt.self).secondsLeft(at: now).json
        case .report:
            let (results, choice): ([PracticeResult], String) = (
                try request.read("results"), try request.read("choice")
            )
            return ProgressReport(results, choice: choice, papers: try request.read("papers"), bank: bank).json
        }
    }
}
