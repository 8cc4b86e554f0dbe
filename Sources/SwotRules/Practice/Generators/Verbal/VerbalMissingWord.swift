/// Three letters that spell a word have been taken out of a longer word.
enum VerbalMissingWord {
    static var generator: Generator {
        Generator(
            type: "missing-three-letter-word", subject: .verbal, title: "Missing three-letter word",
            tip: "Use the sentence to guess the whole word. Write it out, and cross off the letters you were given.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/missing-word.txt", recipe)?.row else { return nil }
        let parts = row[1].uppercased().pieces(between: "-")
        guard parts.count == 3,
            let answer = Answer.choice(right: parts[1], wrong: row.words(2).map { $0.uppercased() }, dice: &dice)
        else { return nil }
        let stub = parts[0] + parts[2]
        return Question(
            prompt: """
                Three letters in a row have been taken out of the word in capitals. They spell a word of their own. \
                Which word is it?
                \(row[0].swapping("_", for: "**\(stub)**"))
                """,
            answer: answer,
            explanation: """
                The sentence needs the word “\(parts.joined().lowercased())”. \
                Put **\(parts[1])** back into \(stub) to make \(parts[0])**\(parts[1])**\(parts[2]).
                """)
    }
}
