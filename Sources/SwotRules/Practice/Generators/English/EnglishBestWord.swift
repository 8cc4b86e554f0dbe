/// Fill a gap so that the sentence is correct standard English.
enum EnglishBestWord {
    static var generator: Generator {
        Generator(
            type: "best-word", subject: .english, title: "Best word",
            tip: "Read the whole sentence with each choice in the gap. Check the tense, the meaning and the spelling.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("best-word.txt", recipe), walk.row.fields.count > 3 else { return nil }
        let row = walk.row
        let sentence = row[3 + walk.variant(of: row.fields.count - 3)]
        guard let answer = Answer.choice(right: row[0], wrong: row.phrases(1), dice: &dice) else { return nil }
        return Question(
            prompt: "Which choice makes sense and is correct English?\n" + sentence.swapping("_", for: "_____"),
            answer: answer, explanation: row[2] + "\n" + sentence.swapping("_", for: "**\(row[0])**"))
    }
}
