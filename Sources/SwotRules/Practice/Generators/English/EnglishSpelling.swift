/// Find the part of a sentence that holds a spelling mistake.
///
/// At most one misspelling is shown, since a list of them is a poor thing for a dyslexic reader to study.
enum EnglishSpelling {
    static var generator: Generator {
        Generator(
            type: "spelling", subject: .english, title: "Spelling",
            tip:
                "Check one word at a time, starting from the end. Look for double letters, silent letters and endings.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("spelling.txt", recipe), let line = EnglishProofLine(walk) else { return nil }
        let tricky = WordProse.list(line.marked.map { "**\($0)**" })
        return Question(
            prompt: "Which part of this sentence has a **spelling** mistake? There may be none.\n\(line.shown)",
            answer: line.answer,
            explanation: line.mistake.map(explain) ?? "Every word is spelt correctly, even the tricky ones: \(tricky).")
    }

    private static func explain(_ mistake: EnglishProofLine.Mistake) -> String {
        let (right, wrong) = (WordProse.letters(mistake.right), WordProse.letters(mistake.wrong))
        let sameStart = zip(right, wrong).prefix { $0 == $1 }.count
        let sameEnd = zip(right[sameStart...].reversed(), wrong[sameStart...].reversed()).prefix { $0 == $1 }.count
        // A letter on either side gives the place, even when the slip was an extra letter.
        let start = max(sameStart - 1, 0)
        let end = min(right.count - sameEnd + 1, right.count)
        let shown = right[..<start].joined() + "**\(right[start..<end].joined())**" + right[end...].joined()
        return "“\(mistake.wrong)” should be **\(mistake.right)**. Look closely at this part: \(shown)."
    }
}
