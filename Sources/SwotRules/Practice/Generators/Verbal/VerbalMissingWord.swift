/// Three letters that spell a word have been taken out of a longer word.
enum VerbalMissingWord {
    static var generator: Generator {
        Generator(
            type: "missing-three-letter-word", subject: .verbal, title: "Missing three-letter word",
            tip: "Use the sentence to guess the whole word. Write it out, and cross off the letters you were given.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("verbal/puzzles/missing-word.txt", recipe)?.row else { return nil }
        let parts = row[1].uppercased().pieces(between: "-")
        guard parts.count == 3 else { return nil }
        let stub = parts[0] + parts[2]
        let method = "Read the sentence, and think of a word of \(stub.utf8.count + 3) letters that would make sense."
        let shape = "The three letters go here: \(parts[0])___\(parts[2])."
        let task = WordTask(
            skill: parts[0].isEmpty ? "start" : parts[2].isEmpty ? "end" : "middle",
            prompt: """
                Three letters in a row have been taken out of the word in capitals. They spell a word of their own. \
                Which word is it?
                \(row[0].swapping("_", for: "**\(stub)**"))
                """, hints: [method, shape],
            steps: [method, shape, "Put in **\(parts[1])** to make \(parts[0])**\(parts[1])**\(parts[2])."])
        return task.choosing(parts[1], from: row.words(2).map { $0.uppercased() }, &dice) {
            "\($0) makes no word with \(stub), wherever it goes. Guess the whole word from the sentence first."
        }
    }
}
