/// Find the part of a sentence that holds a mistake with punctuation or capital letters.
enum EnglishPunctuation {
    static var generator: Generator {
        Generator(
            type: "punctuation", subject: .english, title: "Punctuation",
            tip: "Check one thing at a time: capital letters, apostrophes, commas, speech marks, then the ending.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("punctuation.txt", recipe), let line = EnglishProofLine(walk) else { return nil }
        var explanation = "There is no mistake. Every capital letter and punctuation mark is where it should be."
        if let mistake = line.mistake {
            let rules = recipe.words.rows(of: "punctuation-rules.txt", at: recipe.difficulty)
            guard let rule = rules.first(where: { $0.utf8.starts(with: (mistake.rule + " |").utf8) }) else {
                return nil
            }
            explanation = "\(WordRow(rule)[1]) The sentence should be:\n\(line.corrected)"
        }
        return Question(
            prompt:
                "Which part has a mistake with **punctuation or capital letters**? There may be none.\n\(line.shown)",
            answer: line.answer, explanation: explanation)
    }
}
