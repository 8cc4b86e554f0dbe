/// One letter leaves the first word and joins the second.
enum VerbalMoveLetter {
    static var generator: Generator {
        Generator(
            type: "move-a-letter", subject: .verbal, title: "Move a letter",
            tip:
                "Cover each letter of the first word in turn. When a word is left, try that letter in the second word.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/move-a-letter.txt", recipe)?.row else { return nil }
        let (before, letter, after) = (row.words(0), row[1], row.words(2))
        guard before.count == 2, after.count == 2 else { return nil }
        let others = dice.shuffled(WordProse.letters(before[0]))
        guard let answer = Answer.choice(right: letter, wrong: others, dice: &dice) else { return nil }
        return Question(
            prompt: """
                Move one letter from the first word into the second word to make two new words. Keep the other \
                letters in order. Which letter moves?
                **\(before[0])** and **\(before[1])**
                """,
            answer: answer,
            explanation: """
                Take **\(letter)** out of “\(before[0])” to leave “\(after[0])”. \
                Put it into “\(before[1])” to make “\(after[1])”.
                """)
    }
}
