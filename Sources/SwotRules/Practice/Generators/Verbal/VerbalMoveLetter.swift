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
        guard let row = WordWalk("verbal/puzzles/move-a-letter.txt", recipe)?.row else { return nil }
        let (before, letter, after) = (row.words(0), row[1], row.words(2))
        guard before.count == 2, after.count == 2 else { return nil }
        let first = "Cover each letter of “\(before[0])” in turn, and see whether a word is left."
        let second = "When one is, try that letter in every place in “\(before[1])”, at the ends and inside."
        let task = WordTask(
            skill: recipe.difficulty == .easy ? "at-the-ends" : "inside",
            prompt: """
                Move one letter from the first word into the second word to make two new words. Keep the other \
                letters in order. Which letter moves?
                **\(before[0])** and **\(before[1])**
                """, hints: [first, second],
            steps: [first, second, "Moving **\(letter)** leaves “\(after[0])” and makes “\(after[1])”."])
        return task.choosing(letter, from: dice.shuffled(WordProse.letters(before[0])), &dice) { option in
            let rest = before[0].swapping(option, for: "")
            return row.words(3).contains(option)
                ? "Taking out “\(option)” leaves “\(rest)”, but “\(option)” makes no new word from “\(before[1])”."
                : "Taking out “\(option)” leaves “\(rest)”, which is not a word."
        }
    }
}
