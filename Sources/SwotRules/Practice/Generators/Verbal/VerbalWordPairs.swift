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
        guard let row = WordWalk("verbal/puzzles/word-pairs.txt", recipe)?.row else { return nil }
        let words = row.words(0)
        let places = row[1].utf8.map { WordProse.place(max(Int($0) - 49, 0)) }
        guard words.count == 6, places.count == words[5].utf8.count else { return nil }
        let method = "Number the letters of “\(words[0])”. Which numbers spell “\(words[1])”?"
        let task = WordTask(
            skill: recipe.difficulty.choose("in-a-row", "skipping", "mixed-up"),
            prompt: """
                In each pair, the second word is made from the first in the same way. Which word is missing?
                **(\(words[0]), \(words[1]))**
                **(\(words[2]), \(words[3]))**
                **(\(words[4]), ?)**
                """,
            hints: [method, "Check them on “\(words[2])”. Each new word starts with the \(places[0]) letter."],
            steps: [
                method, "Both pairs take the \(WordProse.list(places)) letters, in that order.",
                "The same letters of “\(words[4])” spell **\(words[5])**.",
            ])
        return task.choosing(words[5], from: row.words(2), &dice) { word in
            let place = WordProse.firstDifference(word, words[5])
            return "The \(WordProse.place(place)) letter of “\(word)” does not fit. "
                + "It should be the \(places[place]) letter of “\(words[4])”."
        }
    }
}
