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
        switch (recipe.difficulty, dice.roll(0...2)) {
        case (_, 0): return VerbalRace.question(names, recipe.difficulty, &dice)
        case (.easy, _): return tally(names, &dice)
        case (.medium, _): return amounts(names, isHard: false, &dice)
        case (.hard, 1): return amounts(names, isHard: true, &dice)
        case (.hard, _): return mustBeTrue(names, &dice)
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
        let method = "Write down the five names. Give a child a tick for each thing that the child likes."
        let task = WordTask(
            skill: "tally",
            prompt: """
                \(WordProse.list(names)) list all the \(theme.noun) that they like.
                \(dice.shuffled(lines).joined(separator: "\n"))
                Who likes the **\(extreme)** \(theme.noun)?
                """, hints: [method, "\(lines[3]) That line gives a tick to each of the other four."],
            steps: [
                method, "The ticks come to: \(WordProse.list(zip(names, counts).map { "\($0) \($1)" })).",
                "So **\(names[winner])** likes the \(extreme).",
            ])
        return task.asking(.single(options: names.map { .text($0) }, correct: winner)) { name in
            let count = counts[names.firstIndex(of: name) ?? 0]
            return
                "\(name) likes \(count) of them, and someone likes \(wantsMost ? "more" : "fewer"). Count every line."
        }
    }

    /// One amount is given, and each of the others is told from one already known.
    private static func amounts(_ names: [String], isHard: Bool, _ dice: inout Dice) -> Question? {
        let things = dice.pick(["stickers", "marbles", "shells", "badges", "stamps", "conkers"])
        var counts = [dice.roll(4...18)]
        var lines = ["\(names[0]) has \(counts[0]) \(things)."]
        for index in 1..<names.count {
            let known = dice.roll(max(0, index - 2)...index - 1)
            let (other, gap) = (counts[known], dice.roll(2...9) * dice.pick([1, -1]))
            if isHard, index % 2 == 0 {
                let halves = other % 2 == 0 && other > 10
                counts.append(halves ? other / 2 : other * 2)
                lines.append("\(names[index]) has \(halves ? "half" : "twice") as many as \(names[known]).")
            } else if isHard {
                // The child who is known comes first, so the sum must be undone.
                counts.append(other + gap)
                lines.append("\(names[known]) has \(abs(gap)) \(gap > 0 ? "fewer" : "more") than \(names[index]).")
            } else {
                counts.append(other + gap)
                lines.append("\(names[index]) has \(abs(gap)) \(gap > 0 ? "more" : "fewer") than \(names[known]).")
            }
        }
        guard Set(counts).count == names.count, counts.allSatisfy({ $0 > 1 }) else { return nil }
        let rank = dice.pick([0, 1, 3, 4])
        let place = ["most", "second most", "", "second fewest", "fewest"][rank]
        let winner = names[names.indices.sorted { counts[$0] > counts[$1] }[rank]]
        let has = zip(names, counts).map { "\($0) has \($1)" }
        let start = "Start with the number that you are given: \(has[0])."
        let task = WordTask(
            skill: "amounts",
            prompt: """
                Five children collect \(things).
                \(dice.shuffled(lines).joined(separator: "\n"))
                Who has the **\(place)** \(things)?
                """, hints: [start, "Next use this: \(lines[1]) Find all five numbers, then put them in order."],
            steps: [
                start, "Then \(has[1]) and \(has[2]).", "Then \(has[3]) and \(has[4]).",
                "So **\(winner)** has the \(place).",
            ])
        return task.choosing(winner, from: names, &dice) {
            "\(has[names.firstIndex(of: $0) ?? 0]), which is not the \(place). Work out all five before you choose."
        }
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
        let untrue = dice.pick(2, from: links).map { say($0.reversed(), &dice) }
        let open = branch.open.map { say(dice.shuffled($0), &dice) }
        let method = "Draw a ladder, with each child above anyone that they are \(scale[0]) than."
        let task = WordTask(
            skill: "must-be-true", prompt: lines.joined(separator: "\n") + "\nWhich of these **must** be true?",
            hints: [method, "Look at what you are told about \(names[1]). Can you join two statements into a chain?"],
            steps: [
                method, "\(names[0]) is \(scale[0]) than \(names[1]), who is \(scale[0]) than \(names[2]).",
                "So this must be true: **\(right)**",
            ])
        return task.choosing(right, from: dice.shuffled(untrue + open), &dice) {
            untrue.contains($0)
                ? "That cannot be true: one of the statements says the opposite."
                : "That might be true, but no chain of statements joins those two children, so you cannot be sure."
        }
    }
}
