import SwotRules

/// Reads the Aiken format: a question, options lettered from A, and a line such as `ANSWER: B`.
struct AikenReader {
    private struct Draft {
        var prompt: [(line: Int, text: String)] = []
        var options: [String] = []
        var skipsLetter = false
        var key: String?
        var explanation = ""
    }

    private var drafts: [Draft] = []

    init(_ all: [String]) {
        let lines = all.enumerated().map { (line: $0 + 1, text: $1.trimmed) }.filter { !$0.text.isEmpty }
        var draft = Draft()
        func finish() {
            if !draft.prompt.isEmpty { drafts.append(draft) }
            draft = Draft()
        }
        for (index, line) in lines.enumerated() {
            let (named, option) = (Self.named(line.text), Self.option(line.text))
            if let named, ["explanation", "feedback", "reason", "rationale"].contains(named.name),
                !draft.options.isEmpty
            {
                draft.explanation = named.value
            } else if let key = Self.key(line.text), draft.key == nil, !draft.prompt.isEmpty {
                draft.key = key
            } else if let option, draft.key == nil, !draft.prompt.isEmpty, !draft.options.isEmpty || option.place == 0 {
                draft.skipsLetter = draft.skipsLetter || option.place != draft.options.count
                draft.options.append(option.text)
            } else if draft.key == nil, !draft.options.isEmpty, index + 1 < lines.count,
                Self.option(lines[index + 1].text)?.place == draft.options.count
                    || Self.key(lines[index + 1].text) != nil
            {
                draft.options[draft.options.count - 1] += "\n" + line.text
            } else {
                if !draft.options.isEmpty || draft.key != nil { finish() }
                draft.prompt.append(line)
            }
        }
        finish()
    }

    var isLikely: Bool {
        let whole = drafts.count { $0.key != nil && $0.options.count > 1 }
        return whole > 0 && whole * 4 >= drafts.count
    }

    func read(into intake: Intake) throws {
        var drafts = drafts
        // A title is set apart from the first question, or shows itself because no other question takes two lines.
        if let first = drafts.first?.prompt, first.count > 1 {
            let others = drafts.dropFirst().filter { $0.key != nil }
            let isOdd = !others.isEmpty && others.allSatisfy { $0.prompt.count == 1 }
            let gap = first.indices.dropFirst().last { first[$0].line > first[$0 - 1].line + 1 }
            let looksLikeTitle = first.dropLast().allSatisfy { ![".", "?", ":", ","].contains($0.text.last) }
            let count = gap ?? (isOdd && looksLikeTitle ? first.count - 1 : 0)
            for line in first.prefix(min(count, 10)) {
                intake.warn("Line \(line.line) was taken as a title: “\(line.text.excerpt)”")
            }
            drafts[0].prompt.removeFirst(count)
        }
        let areNumbered = drafts.allSatisfy { $0.options.isEmpty || Self.unnumbered($0.prompt[0].text) != nil }
        for draft in drafts {
            let written = draft.prompt.map(\.text).joined(separator: "\n")
            let prompt = areNumbered ? Self.unnumbered(written) ?? written : written
            try intake.take(at: "Line \(draft.prompt[0].line)", start: prompt) {
                guard !draft.options.isEmpty else {
                    throw Invalid.unusable("It has no options. Letter them “A)”, “B)” and so on.")
                }
                guard !draft.skipsLetter else {
                    throw Invalid.unusable("Its options are not lettered in order from A.")
                }
                guard let key = draft.key else {
                    throw Invalid.unusable("It has no line such as “ANSWER: B” after its options.")
                }
                let answer = AnswerKey(key, among: draft.options)
                guard let right = answer[.letter] ?? answer[.text] else { throw Invalid.unusable(answer.mismatch) }
                return Question(
                    prompt: Wording.literal(prompt),
                    answer: .choice(draft.options.map { .text(Wording.literal($0)) }, right: right),
                    explanation: Wording.literal(draft.explanation))
            }
        }
    }

    /// Reads `B) text`, `b. text` and `(B) text`.
    static func option(_ line: String) -> (place: Int, text: String)? {
        let scalars = line.unicodeScalars.dropFirst(line.utf8.first == 40 ? 1 : 0)
        guard let letter = scalars.first, letter.isASCIILetter, let mark = scalars.dropFirst().first,
            mark == ")" || mark == "." || mark == ":"
        else { return nil }
        // "e.g." starts no option.
        let rest = scalars.dropFirst(2)
        guard mark == ")" || rest.dropFirst().first != "." || rest.first?.isASCIILetter == false else { return nil }
        return (Int(letter.value | 32) - 97, String(rest).trimmed)
    }

    private static func named(_ line: String) -> (name: String, value: String)? {
        let start = line.unicodeScalars.prefix(24).prefix { !":=-–：".unicodeScalars.contains($0) }
        guard start.count < 24, start.endIndex < line.endIndex else { return nil }
        return (String(start).squashed, String(line.unicodeScalars[start.endIndex...].dropFirst()).trimmed)
    }

    private static func key(_ line: String) -> String? {
        let names = ["answer", "answers", "ans", "correct", "correctanswer", "rightanswer", "key"]
        if let named = named(line), names.contains(named.name) { return named.value }
        return line.utf8.count == 8 && line.uppercased().hasPrefix("ANSWER ") ? String(line.suffix(1)) : nil
    }

    /// The text after `12.` or `Q12)`.
    private static func unnumbered(_ text: String) -> String? {
        let scalars = text.unicodeScalars.dropFirst(text.utf8.first == UInt8(ascii: "Q") ? 1 : 0)
        let rest = scalars.drop { $0.isASCIIDigit }
        guard rest.startIndex > scalars.startIndex, [".", ")", ":"].contains(rest.first),
            rest.dropFirst().first?.isBlank == true
        else { return nil }
        return String(rest.dropFirst()).trimmed
    }
}
