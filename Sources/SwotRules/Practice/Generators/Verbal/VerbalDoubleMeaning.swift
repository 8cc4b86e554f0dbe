/// One word with two meanings goes with two pairs of clues.
enum VerbalDoubleMeaning {
    static var generator: Generator {
        Generator(
            type: "double-meaning", subject: .verbal, title: "Double meaning",
            tip: "Test each word against both pairs. Most fit only one. The right word may be said in two ways.",
            make: make)
    }

    private static let file = "verbal/double-meanings.txt"

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let row = WordWalk(file, recipe)?.row else { return nil }
        // Each sense has two clues, then two words that fit that sense alone.
        let senses = dice.shuffled([row.words(1), row.words(2)])
        guard senses.allSatisfy({ $0.count == 4 }) else { return nil }
        let pairs = senses.map { WordProse.quoted(Array($0[..<2])) }
        let task = WordTask(
            skill: "two-meanings",
            prompt: "Which word goes equally well with **both** pairs of words?\n"
                + senses.map { "**(\($0[0]), \($0[1]))**" }.joined(separator: "\n"),
            hints: [
                "First find every choice that goes with \(pairs[0]).",
                "Which of those has a second meaning, to do with \(pairs[1])? It may be said differently.",
            ],
            steps: [
                "One meaning must go with \(pairs[0]).", "Another must go with \(pairs[1]).",
                "Only **\(row[0])** has both meanings.",
            ])
        // Words with two meanings tend to be short, so the answers of other rows keep this one company.
        let lines = recipe.words.rows(of: file, at: recipe.difficulty)
        let strangers = (0..<4).map { _ in WordRow(dice.pick(lines)) }.filter { other in
            !(other.words(1) + other.words(2) + [other[0]]).contains { (senses[0] + senses[1] + [row[0]]).contains($0) }
        }
        let wrong = Array(senses[0][2...] + senses[1][2...]) + strangers.map { $0[0] }
        return task.choosing(row[0], from: wrong, &dice) { word in
            guard let side = senses.firstIndex(where: { $0.contains(word) }) else {
                return "“\(word)” does have two meanings, but they are not these two."
            }
            return "“\(word)” goes with \(pairs[side]), but not with \(pairs[1 - side])."
        }
    }
}
