extension QuestionBank {
    /// Two easy questions of one pattern: the first is worked through, and the second is left for the pupil to finish.
    func examples(for lesson: TopicLesson, on topic: String, dice: inout Dice) throws(Invalid) -> (Question, Question) {
        if lesson.examples.count >= 2 { return (lesson.examples[0], lesson.examples[1]) }
        let start = UInt32(dice.roll(0...1_000_000_000))
        var drawn: [Question] = []
        for seed in start..<start + 40 {
            let next = try question(topic, seed: seed, difficulty: .easy).0
            let isTaught = lesson.skills.isEmpty || lesson.skills.contains(next.skill)
            if isTaught, let twin = drawn.first(where: { $0.skill == next.skill && $0.steps != next.steps }) {
                return (twin, next)
            }
            drawn.append(next)
        }
        return (drawn[0], drawn[1])
    }
}

extension Question {
    /// The explanation a line at a time, or if it has only one, a sentence at a time.
    var steps: [String] {
        let lines = explanation.pieces(between: "\n").filter { !$0.isEmpty }
        guard lines.count == 1 else { return lines }
        let sentences = lines[0].pieces(between: ". ")
        return sentences.dropLast().map { $0 + "." } + sentences.suffix(1)
    }

    /// The first half of the steps, stopping short of any that names the answer. Failing those, the hints.
    var openingSteps: [String] {
        let answers = answer.rightOptions.map { $0.label.lowercased() }
        let opening = steps.prefix(steps.count / 2).prefix { step in
            !answers.contains { RichText(step).plain.lowercased().holds($0) }
        }
        return opening.isEmpty ? hints : Array(opening)
    }
}
