/// A passage with its ten questions.
struct ComprehensionText: Sendable {
    static let questionCount = 10

    let passage: Passage
    /// Each is a row of the prompt, the right option, four wrong ones and the explanation.
    let questions: [String]

    init(name: String, lines: [String]) throws(Invalid) {
        let parts = lines.split { $0.utf8.elementsEqual("[questions]".utf8) }
        guard parts.count == 2, parts[0].count > 1, parts[1].count == Self.questionCount else {
            throw Invalid(
                .badPassage, "\(name) needs a title, its paragraphs, the line [questions] and ten questions.")
        }
        passage = Passage(title: parts[0].first ?? "", paragraphs: Array(parts[0].dropFirst()))
        questions = Array(parts[1])
    }
}
