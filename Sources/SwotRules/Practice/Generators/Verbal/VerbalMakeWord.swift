/// A middle word is built from the letters of the words on either side.
enum VerbalMakeWord {
    static var generator: Generator {
        Generator(
            type: "make-a-word", subject: .verbal, title: "Make a word",
            tip: "Find where each letter of the middle word came from. Take letters from the same places underneath.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("verbal/puzzles/make-a-word.txt", recipe)?.row else { return nil }
        let (example, asked) = (row.words(0), row.words(1))
        guard example.count == 3, asked.count == 3 else { return nil }
        let sources = Array(zip(WordProse.letters(example[0] + example[2]), WordProse.letters(asked[0] + asked[2])))
        let leftCount = example[0].utf8.count
        var spots: [String] = []
        var lines: [String] = []
        for (shown, wanted) in zip(WordProse.letters(example[1]), WordProse.letters(asked[1])) {
            guard let index = sources.firstIndex(where: { $0 == shown && $1 == wanted }) else { return nil }
            let (side, place) = index < leftCount ? (0, index) : (2, index - leftCount)
            spots.append("the \(WordProse.place(place)) letter of the \(side == 0 ? "left" : "right") word")
            lines.append("“\(shown)” is \(spots[spots.count - 1]). In “\(asked[side])” that is “\(wanted)”.")
        }
        let task = WordTask(
            skill: recipe.difficulty == .hard ? "mixed-up" : "in-order",
            prompt: """
                The word in brackets is made from letters of the words on either side. Make the missing word in the \
                same way.
                **\(example[0]) (\(example[1])) \(example[2])**
                **\(asked[0]) (?) \(asked[2])**
                """,
            hints: [
                "Find where each letter of “\(example[1])” is in “\(example[0])” or “\(example[2])”.",
                "Its first letter is \(spots[0]). Take the letter from the same place underneath, and go on.",
            ], steps: lines + ["That spells **\(asked[1])**."])
        return task.choosing(asked[1], from: row.words(2), &dice) { word in
            let place = WordProse.firstDifference(word, asked[1])
            return "The \(WordProse.place(place)) letter of “\(word)” does not fit. It should be \(spots[place])."
        }
    }
}
