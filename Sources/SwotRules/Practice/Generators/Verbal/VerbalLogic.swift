/// Statements about five children, from which one thing follows.
enum VerbalLogic {
    static var generator: Generator {
        Generator(
            type: "logic-from-statements", subject: .verbal, title: "Logic from statements",
            tip: "Jot down a list or a table as you read. Use only what you are told, and do not guess the rest.",
            make: make)
    }

    /// No two start alike, so that they are easy to tell apart and to jot down as initials.
    private static let children = [
        "Amy", "Ben", "Cara", "Dev", "Ella", "Finn", "Grace", "Hugo", "Isla", "Jack", "Kofi", "Lily", "Max", "Nina",
        "Omar", "Priya", "Ravi", "Sam", "Tom", "Zara",
    ]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let names = dice.pick(Answer.optionCount, from: children)
        switch recipe.difficulty {
        case .easy: return tally(names, &dice)
        case .medium: return amounts(names, &dice)
        case .hard: return mustBeTrue(names, &dice)
        }
    }

    /// Who turns up in the most statements?
    private static func tally(_ names: [String], _ dice: inout Dice) -> Question? {
        let themes: [(noun: String, items: [String])] = [
            ("fruits", ["apples", "pears", "plums", "grapes", "cherries"]),
            ("sports", ["tennis", "football", "swimming", "hockey", "cricket"]),
            ("subjects", ["art", "music", "science", "history", "maths"]),
            ("vegetables", ["peas", "carrots", "beans", "leeks", "sprouts"]),
        ]
        let theme = dice.pick(themes)
        var counts = names.map { _ in 0 }
        var lines: [String] = []
        for (index, item) in dice.pick(4, from: theme.items).enumerated() {
            let fans = dice.pick(index == 3 ? 4 : dice.roll(2...3), from: Array(names.indices))
            for fan in fans { counts[fan] += 1 }
            let left = names.indices.filter { !fans.contains($0) }.map { names[$0] }
            let listed = WordProse.list(fans.map { names[$0] })
            lines.append(index == 3 ? "Everyone except \(left[0]) likes \(item)." : "\(listed) like \(item).")
        }
        let wantsMost = dice.oneIn(2)
        guard let best = wantsMost ? counts.max() : counts.min(), counts.filter({ $0 == best }).count == 1,
            let winner = counts.firstIndex(of: best)
        else { return nil }
        let extreme = wantsMost ? "most" : "fewest"
        let totals = WordProse.list(zip(names, counts).map { "\($0) \($1)" })
        return Question(
            prompt: """
                \(WordProse.list(names)) list all the \(theme.noun) that they like.
                \(dice.shuffled(lines).joined(separator: "\n"))
                Who likes the **\(extreme)** \(theme.noun)?
                """,
            answer: .single(options: names.map { .text($0) }, correct: winner),
            explanation: "Keep a tally for each child: \(totals). So **\(names[winner])** likes the \(extreme).")
    }

    /// One amount is given, and each of the others is told from one already known.
    private static func amounts(_ names: [String], _ dice: inout Dice) -> Question? {
        let things = dice.pick(["stickers", "marbles", "shells", "badges", "stamps", "conkers"])
        let counts = dice.pick(names.count, from: Array(4...18))
        var lines = ["\(names[0]) has \(counts[0]) \(things)."]
        for index in 1..<names.count {
            let known = dice.roll(max(0, index - 2)...index - 1)
            let gap = counts[index] - counts[known]
            guard abs(gap) > 1 else { return nil }
            lines.append("\(names[index]) has \(abs(gap)) \(gap > 0 ? "more" : "fewer") than \(names[known]).")
        }
        let rank = dice.pick([0, 1, 3, 4])
        let place = ["most", "second most", "", "second fewest", "fewest"][rank]
        let winner = names[names.indices.sorted { counts[$0] > counts[$1] }[rank]]
        guard let answer = Answer.choice(right: winner, wrong: names, dice: &dice) else { return nil }
        let totals = WordProse.list(zip(names, counts).map { "\($0) has \($1)" })
        return Question(
            prompt: """
                Five children collect \(things).
                \(dice.shuffled(lines).joined(separator: "\n"))
                Who has the **\(place)** \(things)?
                """,
            answer: answer,
            explanation: "Start with the number you are given: \(totals). So **\(winner)** has the \(place).")
    }

    /// Four comparisons leave the order partly open, so some statements only might be true.
    private static func mustBeTrue(_ names: [String], _ dice: inout Dice) -> Question? {
        let scale = dice.pick([["taller", "shorter"], ["older", "younger"], ["faster", "slower"]])
        func say(_ link: [Int], _ dice: inout Dice) -> String {
            let flip = dice.roll(0...1)
            return "\(names[link[flip]]) is \(scale[flip]) than \(names[link[1 - flip]])."
        }
        // A link is [higher, lower]. Children 0, 1 and 2 form the chain that gives the answer.
        let branches: [(links: [[Int]], open: [[Int]])] = [
            ([[0, 3], [4, 2]], [[1, 3], [3, 2], [0, 4], [4, 1], [4, 3]]),
            ([[0, 3], [3, 4]], [[1, 3], [3, 2], [1, 4], [2, 4]]),
            ([[3, 2], [4, 3]], [[0, 3], [3, 1], [4, 1], [0, 4]]),
            ([[3, 1], [3, 4]], [[0, 3], [0, 4], [1, 4], [4, 2]]),
            ([[1, 3], [4, 3]], [[2, 3], [0, 4], [4, 1], [4, 2]]),
        ]
        let branch = dice.pick(branches)
        let links: [[Int]] = [[0, 1], [1, 2]] + branch.links
        let lines = dice.shuffled(links).map { say($0, &dice) }
        let right = say([0, 2], &dice)
        let untrue: [Int] = dice.pick(links).reversed()
        let wrong = ([untrue] + dice.pick(3, from: branch.open).map { dice.shuffled($0) }).map { say($0, &dice) }
        guard let answer = Answer.choice(right: right, wrong: wrong, dice: &dice) else { return nil }
        return Question(
            prompt: lines.joined(separator: "\n") + "\nWhich of these **must** be true?", answer: answer,
            explanation: """
                \(names[0]) is \(scale[0]) than \(names[1]), who is \(scale[0]) than \(names[2]). So this must be \
                true: **\(right)** Of the others, one is false and three cannot be known from what you are told.
                """)
    }
}
