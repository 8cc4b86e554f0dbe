/// One letter ends two words and starts two more.
enum VerbalInsertLetter {
    static var generator: Generator {
        Generator(
            type: "insert-a-letter", subject: .verbal, title: "Insert a letter",
            tip: "Try each letter in the first pair of brackets. Then check that it makes all four words.", make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("verbal/puzzles/insert-a-letter.txt", recipe)?.row else { return nil }
        let (letter, parts) = (row[0], row.words(1))
        // A wrong letter comes with something that it makes which is not a word: "d:dnd".
        let wrong = row.words(2).map { $0.pieces(between: ":") }
        guard parts.count == 4 else { return nil }
        let bold = "**\(letter)**"
        let words: [String] = [parts[0] + bold, bold + parts[1], parts[2] + bold, bold + parts[3]]
        let first = "Find the letters that can both end “\(parts[0])” and start “\(parts[1])”."
        let second = "Keep the one that also ends “\(parts[2])” and starts “\(parts[3])”."
        let task = WordTask(
            skill: "four-words",
            prompt: """
                The same letter fits both pairs of brackets. It ends the word before the brackets and starts the \
                word after them. Which letter is it?
                **\(parts[0]) (?) \(parts[1])**
                **\(parts[2]) (?) \(parts[3])**
                """, hints: [first, second],
            steps: [first, second, "Only \(bold) makes all four words: \(WordProse.list(words))."])
        return task.choosing(letter, from: wrong.map { $0[0] }, &dice) { option in
            "It must make all four words, and “\(wrong.first { $0[0] == option }?.last ?? "")” is not a word."
        }
    }
}
