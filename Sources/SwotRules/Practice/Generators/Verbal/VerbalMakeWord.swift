/// A middle word is built from the letters of the words on either side.
enum VerbalMakeWord {
    static var generator: Generator {
        Generator(
            type: "make-a-word", subject: .verbal, title: "Make a word",
            tip: "Find where each letter of the middle word came from. Take letters from the same places underneath.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("puzzles/make-a-word.txt", recipe)?.row else { return nil }
        let (example, asked) = (row.words(0), row.words(1))
        guard example.count == 3, asked.count == 3,
            let answer = Answer.choice(right: asked[1], wrong: row.words(2), dice: &dice)
        else { return nil }
        let sources = Array(zip(WordProse.letters(example[0] + example[2]), WordProse.letters(asked[0] + asked[2])))
        let leftCount = example[0].utf8.count
        var lines: [String] = []
        for (shown, wanted) in zip(WordProse.letters(example[1]), WordProse.letters(asked[1])) {
            guard let index = sources.firstIndex(where: { $0 == shown && $1 == wanted }) else { return nil }
            let (side, place) = index < leftCount ? (0, index) : (2, index - leftCount)
            let spot = "The \(WordProse.place(place)) letter"
            lines.append("\(spot) of “\(example[side])” is \(shown), and of “\(asked[side])” is **\(wanted)**.")
        }
        return Question(
            prompt: """
                The word in brackets is made from letters of the words on either side. Make the missing word in the \
                same way.
                **\(example[0]) (\(example[1])) \(example[2])**
                **\(asked[0]) (?) \(asked[2])**
                """,
            answer: answer, explanation: lines.joined(separator: "\n") + "\nThat spells **\(asked[1])**.")
    }
}
