/// One letter ends two words and starts two more.
enum VerbalInsertLetter {
    static var generator: Generator {
        Generator(
            type: "insert-a-letter", subject: .verbal, title: "Insert a letter",
            tip: "Try each letter in the first pair of brackets. Then check that it makes all four words.", make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/insert-a-letter.txt", recipe)?.row else { return nil }
        let (letter, parts) = (row[0], row.words(1))
        guard parts.count == 4, let answer = Answer.choice(right: letter, wrong: row.words(2), dice: &dice) else {
            return nil
        }
        let bold = "**\(letter)**"
        let words: [String] = [parts[0] + bold, bold + parts[1], parts[2] + bold, bold + parts[3]]
        return Question(
            prompt: """
                The same letter fits both pairs of brackets. It ends the word before the brackets and starts the \
                word after them. Which letter is it?
                **\(parts[0]) (?) \(parts[1])**
                **\(parts[2]) (?) \(parts[3])**
                """,
            answer: answer, explanation: "Only \(bold) makes all four words: \(WordProse.list(words)).")
    }
}
