import SwotRules

/// The answers that are listed after some typed questions, such as `1. B` or `1-B, 2-C`.
struct TypedKey {
    private static let headings: Set = [
        "answers", "answerkey", "answerskey", "answerkeys", "key", "keys", "solutions", "correctanswers", "answersheet",
        "quizanswers", "markscheme", "answersandexplanations", "answerkeywithexplanations", "respuestas", "soluciones",
        "reponses", "corrige", "losungen", "antworten", "gabarito", "risposte", "kuncijawaban", "ответы", "答案",
    ]

    private(set) var entries: [(number: Int, answer: String)] = []
    /// The index of the line after it.
    private(set) var end: Int

    /// Gives `nil` unless a key starts at this line.
    init?(_ lines: [String], at start: Int) {
        let parts = lines[start].pieces(between: ":")
        let hasHeading = parts[0].utf8.count < 60 && Self.headings.contains(parts[0].squashed)
        let first = hasHeading ? parts.dropFirst().joined(separator: ":") : lines[start]
        entries = Self.letters(in: first)
        end = start + 1
        guard !entries.isEmpty || hasHeading && first.squashed.isEmpty else { return nil }
        var index = start
        // A few lines of explanation may follow each answer.
        while index + 1 < min(lines.count, end + 5), AikenReader.option(lines[index + 1]) == nil {
            index += 1
            var found = Self.letters(in: lines[index])
            // Each section of a paper may number its answers from 1 again.
            let mayRestart = hasHeading && !found.isEmpty
            if found.isEmpty, hasHeading, let (number, text) = AikenReader.numbered(lines[index]) {
                found = [(number, text)]
            }
            guard let next = found.first else { continue }
            let isQuestion = index + 1 < lines.count && AikenReader.option(lines[index + 1])?.place == 0
            guard mayRestart || next.number != entries.first?.number, !isQuestion else { break }
            entries += found
            end = index + 1
        }
        guard entries.count > (hasHeading ? 0 : 1) else { return nil }
    }

    /// Reads a line of nothing but numbers, each followed by its letters.
    private static func letters(in line: String) -> [(number: Int, answer: String)] {
        guard line.utf8.contains(where: { (48...57).contains($0) }) else { return [] }
        var entries: [(number: Int, answer: String)] = []
        var rest = line.unicodeScalars[...]
        while let scalar = rest.first {
            let digits = rest.prefix { $0.isASCIIDigit }
            let word = digits.isEmpty ? rest.prefix { $0.isASCIILetter } : digits
            rest = rest.dropFirst(max(word.count, 1))
            let text = String(word).lowercased()
            if let number = Int(text) {
                entries.append((number, ""))
            } else if text.utf8.count == 1, ("a"..."j").contains(text), !entries.isEmpty {
                entries[entries.count - 1].answer += text + " "
            } else if word.isEmpty
                ? !scalar.isBlank && !".,;:)(-–—=|*&".unicodeScalars.contains(scalar)
                : !["q", "question", "and"].contains(text)
            {
                return []
            }
        }
        return entries.contains { $0.answer.isEmpty } ? [] : entries.map { ($0.number, $0.answer.trimmed) }
    }
}
