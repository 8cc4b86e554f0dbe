/// Two short words join to make one.
enum VerbalCompoundWords {
    static var generator: Generator {
        Generator(
            type: "compound-words", subject: .verbal, title: "Compound words",
            tip:
                "Try each word of the first group with each word of the second. Write them down: the sound may change.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("verbal/puzzles/compound-words.txt", recipe)?.row else { return nil }
        let (starts, ends) = (row.words(0), row.words(1))
        guard let groups = VerbalGroups(starts, ends, dice: &dice) else { return nil }
        let method = "Write each word of the first group in front of each word of the second. The sound may change."
        let tries = WordProse.quoted(ends.map { starts[1] + $0 })
        let task = WordTask(
            skill: recipe.difficulty == .hard ? "by-spelling" : "by-meaning",
            prompt: """
                Choose two words, one from each group, that join to make **one** correctly spelt word. The word from \
                the first group comes first.
                """,
            hints: [method, "“\(starts[1])” joins none of them. Try the other two words of the first group."],
            steps: [
                method, "\(tries) are not words.", "“\(starts[0])” and “\(ends[0])” make **\(starts[0])\(ends[0])**.",
            ])
        return task.asking(groups.answer) { word in
            starts.contains(word)
                ? "“\(word)” makes no word with \(groups.second) after it. Write them out to check."
                : "“\(word)” makes no word with \(groups.first) in front of it. Write them out to check."
        }
    }
}
