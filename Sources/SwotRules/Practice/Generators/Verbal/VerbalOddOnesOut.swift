/// Three words of a kind, and two that are only connected with them.
enum VerbalOddOnesOut {
    static var generator: Generator {
        Generator(
            type: "two-odd-ones-out", subject: .verbal, title: "Two odd ones out",
            tip: "Look for the three that belong together, and say exactly what they all are. The other two are odd.",
            make: make)
    }

    /// Every way to take three of five members.
    private static let threes: [[Int]] = [
        [0, 1, 2], [0, 3, 4], [1, 2, 3], [0, 2, 4], [1, 3, 4], [0, 2, 3], [1, 2, 4], [0, 1, 3], [2, 3, 4], [0, 1, 4],
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        guard let walk = WordWalk("verbal/kinds.txt", recipe) else { return nil }
        let members = walk.row.words(1)
        let odd = dice.pick(2, from: walk.row.words(2))
        guard members.count == 5, odd.count == 2 else { return nil }
        let alike = threes[walk.variant(of: threes.count)].map { members[$0] }
        let words = dice.shuffled(alike + odd)
        let kind = walk.row[0]
        let method = "Say exactly what kind of thing each word is. Being connected is not enough."
        let task = WordTask(
            skill: kind.opens(with: "words for") ? "meanings" : "kinds",
            prompt: "Three of these words belong together. Which **two** are the odd ones out?",
            hints: [method, "“\(dice.pick(alike))” is one of the three. Which two others are of just the same kind?"],
            steps: [
                method, "\(WordProse.capitalised(WordProse.list(alike))) are all \(kind).",
                "That leaves **\(odd[0])** and **\(odd[1])**.",
            ])
        let correct = words.indices.filter { odd.contains(words[$0]) }
        return task.asking(.several(options: words.map { .text($0) }, correct: correct)) {
            "“\($0)” is one of the three that belong together: they are all \(kind). Choose the two that are not."
        }
    }
}
