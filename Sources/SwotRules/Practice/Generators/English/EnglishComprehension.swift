/// Questions on a passage. Ten seeds from a multiple of ten walk one passage, whatever the difficulty.
enum EnglishComprehension {
    static var generator: Generator {
        Generator(
            type: "comprehension", subject: .english, title: "Comprehension",
            tip: "Find the place in the passage and read around it. Choose the answer that the text itself supports.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let texts = recipe.words.passages
        guard !texts.isEmpty else { return nil }
        let (round, number) = recipe.seed.quotientAndRemainder(dividingBy: UInt32(ComprehensionText.questionCount))
        let text = texts[Int(round % UInt32(texts.count))]
        let row = WordRow(text.questions[Int(number)])
        guard row.fields.count == 7,
            let answer = Answer.choice(right: row[1], wrong: Array(row.fields[2...5]), dice: &dice)
        else { return nil }
        var passage = text.passage
        // A poem's verse is one line of its file.
        passage.paragraphs = passage.paragraphs.map { $0.swapping(" / ", for: "\n") }
        return Question(prompt: row[0], passage: passage, answer: answer, explanation: row[6])
    }
}
