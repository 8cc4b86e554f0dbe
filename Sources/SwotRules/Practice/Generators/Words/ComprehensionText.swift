/// A passage with its twenty questions.
struct ComprehensionText: Sendable {
    static let questionCount = 20

    let title: String
    let isVerse: Bool
    let level: Difficulty
    /// A verse is one paragraph, with ` / ` between its lines.
    let paragraphs: [String]
    /// Each is a row of the skill, the place, the prompt, the right option, four wrong ones and the explanation.
    let questions: [String]

    init(name: String, lines: [String]) throws(Invalid) {
        let parts = lines.split { $0.utf8.elementsEqual("[questions]".utf8) }.map { Array($0) }
        guard parts.count == 2, parts[0].count > 2, parts[1].count == Self.questionCount,
            let level = Difficulty(rawValue: WordRow(parts[0][1])[1])
        else {
            throw Invalid(
                .badPassage,
                "\(name) needs a title, its kind and level, its paragraphs, the line [questions] and twenty questions.")
        }
        self.level = level
        title = parts[0][0]
        isVerse = WordRow(parts[0][1])[0] == "verse"
        paragraphs = Array(parts[0][2...])
        questions = parts[1]
    }
}
