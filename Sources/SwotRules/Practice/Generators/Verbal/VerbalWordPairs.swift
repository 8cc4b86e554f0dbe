/// The second word of each pair is made from letters of the first.
enum VerbalWordPairs {
    static var generator: Generator {
        Generator(
            type: "complete-the-word-pair", subject: .verbal, title: "Complete the word pair",
            tip:
                "Number the letters of the first word. Note which make the second, then check the next pair.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/word-pairs.txt", recipe)?.row else { return nil }
        let words = row.words(0)
        let places = row[1].utf8.map { WordProse.place(max(Int($0) - 49, 0)) }
        guard words.count == 6, let answer = Answer.choice(right: words[5], wrong: row.words(2), dice: &dice) else {
            return nil
        }
        return Question(
            prompt: """
                In each pair, the second word is made from the first in the same way. Which word is missing?
                **(\(words[0]), \(words[1]))**
                **(\(words[2]), \(words[3]))**
                **(\(words[4]), ?)**
                """,
            answer: answer,
            explanation: """
                Take the \(WordProse.list(places)) letters, in that order. That turns “\(words[0])” into \
                “\(words[1])”, and “\(words[4])” into **\(words[5])**.
                """)
    }
}
