import PracticeArea
import SwotRules

/// Studying, as well or badly as their ability has it. Nothing here reaches the server until they sync.
extension Persona {
    func studyEverythingDue() throws {
        for stack in try call("today").read("due", as: [JSON].self) { try study(stack.read("id")) }
    }

    func study(_ stack: String) throws {
        // The limit ends a round however the dice fall.
        for _ in 0..<80 {
            let round = try call("round", ["stack": stack.json])
            guard let card = try ID<Card>?(json: round["card"]["id"]) else { return }
            // Everyone has a few cards that will not stick.
            let isKnown = chance(card.scatter % 8 == 0 ? 50 : ability + 8)
            let passes: [Rating] = try round.read("scheduler") == StudyPlan.Scheduler.fsrs ? Self.graded : [.good]
            pause(5...14)
            try call("answer", ["card": card.json, "rating": (isKnown ? dice.pick(passes) : .again).json])
        }
    }

    private static let graded: [Rating] = [.hard, .good, .good, .good, .good, .easy]

    func practise(_ count: Int, of topics: [String]) throws {
        let bank = try QuestionBank.shipped.get()
        for _ in 0..<count {
            let (topic, difficulty) = (dice.pick(topics), dice.pick(Difficulty.allCases))
            let ref = try bank.question(topic, seed: UInt32(dice.roll(0...1_000_000)), difficulty: difficulty).1
            pause(20...50)
            try record(.questionAnswered, ["question": ref.json, "right": knows(topic).json])
        }
    }

    func retryMistakes(upTo count: Int) throws {
        for _ in 0..<count {
            let question = try call("mistakes")["next"]
            guard !question.isNull else { return }
            pause(20...50)
            try record(.questionAnswered, ["question": question, "right": chance(90).json, "retry": true.json])
        }
    }

    func sitTenMinutePaper(in subject: Subject) async throws {
        let name = "ten-" + subject.rawValue
        var draw = QuestionDraw(withholding: [], dice: Dice(seed: dice.next()))
        try draw.add(paper: name, from: QuestionBank.shipped.get())
        let answers = draw.questions.map { set -> JSON in
            let given = answer(set)
            return ["question": set.ref.json, "given": given.json, "right": set.question.answer.accepts(given).json]
        }
        let (title, seconds) = (subject.title + " in ten minutes", dice.roll(400...590))
        clock.wait(seconds: seconds)
        let paper: JSON = [
            "type": EventType.paperHandedIn.json, "paper": name.json, "title": title.json, "seconds": seconds.json,
            "answers": .array(answers), "sections": [["title": subject.title.json, "count": answers.count.json]],
        ]
        let id = try String(json: call("record", ["event": paper]))
        try await sync()
        try await put("papers/\(id)/questions", ["questions": draw.questions.map(\.question).json])
    }

    func answer(_ set: SetQuestion) -> Given {
        let answer = set.question.answer
        if knows(set.topic.name) { return answer.right }
        guard !answer.groups.isEmpty else { return .typed(String(dice.roll(2...12))) }
        return .chosen(answer.groups.map { [dice.roll(0...$0.count - 1)] })
    }

    /// The whole class finds fractions and ratio hard, which gives the reports something to say.
    private func knows(_ topic: String) -> Bool {
        chance(topic == "fraction-arithmetic" || topic == "ratio" ? ability - 40 : ability)
    }
}
