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
        guard let row = WordWalk("puzzles/compound-words.txt", recipe)?.row else { return nil }
        let (starts, ends) = (row.words(0), row.words(1))
        guard let groups = VerbalGroups(starts, ends, dice: &dice) else { return nil }
        let note = recipe.difficulty == .hard ? " Go by the spelling, not by the sound or meaning of the parts." : ""
        return Question(
            prompt: """
                Choose two words, one from each group, that join to make **one** correctly spelt word. The word from \
                the first group comes first.
                """,
            answer: groups.answer,
            explanation: "Join “\(starts[0])” and “\(ends[0])” to make **\(starts[0])\(ends[0])**.\(note)")
    }
}
