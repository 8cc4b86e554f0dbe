/// One word with two meanings goes with two pairs of clues.
enum VerbalDoubleMeaning {
    static var generator: Generator {
        Generator(
            type: "double-meaning", subject: .verbal, title: "Double meaning",
            tip: "Test each word against both pairs. Most fit only one. The right word may be said in two ways.",
            make: make)
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk("double-meanings.txt", recipe)?.row else { return nil }
        // Each sense has two clues, then two words that fit that sense alone.
        let senses = dice.shuffled([row.words(1), row.words(2)])
        guard senses.allSatisfy({ $0.count == 4 }),
            let answer = Answer.choice(right: row[0], wrong: Array(senses[0][2...] + senses[1][2...]), dice: &dice)
        else { return nil }
        let (one, other) = (senses[0], senses[1])
        return Question(
            prompt: """
                Which word goes equally well with **both** pairs of words?
                **(\(one[0]), \(one[1]))**
                **(\(other[0]), \(other[1]))**
                """,
            answer: answer,
            explanation: """
                **\(WordProse.capitalised(row[0]))** has two meanings. One goes with \(one[0]) and \(one[1]), and the \
                other with \(other[0]) and \(other[1]). Each of the other words goes with only one pair.
                """)
    }
}
