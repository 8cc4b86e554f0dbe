/// The idea of one topic, as a file of `content/lessons` has it. The README there describes the form.
struct TopicLesson {
    enum Part {
        case text(String)
        case picture(description: String, lines: [String])
    }

    private(set) var parts: [Part] = []
    /// The one thing to take away.
    private(set) var rule = ""
    /// The patterns of the topic's generator that the lesson teaches. With none, any easy question will do.
    private(set) var skills: [String] = []
    /// Examples of its own, for a topic whose questions are too long to be gone through here.
    private(set) var examples: [Question] = []

    init(_ topic: String, in file: String) throws(Invalid) {
        let lines = file.pieces(between: "\n").drop { $0 != "[\(topic)]" }.dropFirst().prefix { !$0.opens(with: "[") }
        guard !lines.isEmpty else { throw Invalid(.noSuchTopic, "There is no lesson on “\(topic)”.") }
        for line in lines where !line.isEmpty { take(line, topic: topic) }
    }

    private mutating func take(_ line: String, topic: String) {
        let pieces = line.pieces(between: ": ")
        let rest = pieces.dropFirst().joined(separator: ": ")
        if line.opens(with: " "), case .picture(let description, let lines) = parts.last {
            parts[parts.count - 1] = .picture(description: description, lines: lines + [line.trimmed])
            return
        }
        switch pieces[0] {
        case "picture": parts.append(.picture(description: rest, lines: []))
        case "remember": rule = rest
        case "skills": skills = rest.pieces(between: " ")
        case "example": examples.append(Self.example(rest, topic: topic))
        case "step" where !examples.isEmpty: examples[examples.count - 1].explanation += rest + "\n"
        default: parts.append(.text(line))
        }
    }

    /// Its fields are the prompt and then the options, with a star before the right one.
    private static func example(_ row: String, topic: String) -> Question {
        let fields = row.pieces(between: " | ")
        let options = fields.dropFirst().map { DiagramItem($0) }
        let answer = Answer.single(
            options: options.map { .text($0.text) }, correct: options.firstIndex { $0.isMarked } ?? 0)
        var question = Question(prompt: fields[0].swapping(" / ", for: "\n"), answer: answer, explanation: "")
        question.topic = topic
        return question
    }
}
