enum ShapeSeriesQuestions {
    static let generator = Generator(
        type: "shape-series", subject: .nonverbal, title: "Shape series",
        tip: "Follow one thing at a time from box to box. Cross out the options that break its pattern.", make: make)

    /// Six boxes show a pattern of three twice over, so it is settled whichever box is missing.
    private static let length = 6

    /// The values of one feature from box to box.
    private struct Pattern {
        let skill: String
        let values: [Int]
        let rule: String
        let hint: String
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let whole = recipe.variety(of: Emblem.Family.all)
        let changing = whole.changing(level.choose(1, 2, 3), &dice)
        let family = whole.trimmed(to: changing)
        let patterns = changing.map { pattern(of: $0, in: family, level, &dice) }
        var series = Array(repeating: family.emblem(&dice), count: length)
        for (feature, pattern) in zip(changing, patterns) {
            for box in 0..<length { series[box][feature] = pattern.values[box] }
        }
        let gap = dice.roll(level.choose(4, 3, 1)...length - 1)
        var shown = series
        let right = shown.remove(at: gap)
        let offers = right.choice(varying: changing, of: family, shown: shown, dice: &dice) { feature, option in
            guard changing.contains(feature) else { return "This changes the \(feature.name), but no other box does." }
            return option[feature] == series[gap - 1][feature]
                ? "This keeps the \(feature.name) from box \(gap), but it should change."
                : "Check the \(feature.name): “\(option.word(for: feature))” does not fit the pattern at box \(gap + 1)."
        }
        var sketch = Sketch()
        var description = "Six numbered boxes."
        for (index, emblem) in series.enumerated() {
            let (x, y) = (index % 3 * 108, index / 3 * 128)
            sketch.label("\(index + 1)", at: SketchPoint(x + 50, y + 11))
            sketch.place(index == gap ? .missing : emblem.sketch, x: x, y: y + 20)
            description += " Box \(index + 1) " + (index == gap ? "is empty." : "has \(emblem.description).")
        }
        let start = "Follow one thing at a time from box to box. Start with the \(changing[0].name)."
        return Question(
            skill: level.choose(patterns[0].skill, "two-patterns", "three-patterns"),
            prompt: "The boxes follow a pattern from 1 to 6.\nWhich picture goes in box \(gap + 1)?",
            figure: sketch.figure(width: 316, height: 248, description), offers: offers,
            hints: [start] + patterns.map { $0.hint },
            steps: patterns.map { $0.rule } + ["So box \(gap + 1) has \(right.description)."], dice: &dice)
    }

    private static func pattern(
        of feature: Emblem.Feature, in family: Emblem.Family, _ level: Difficulty, _ dice: inout Dice
    ) -> Pattern {
        let way = dice.pick([1, -1])
        let alternates = level == .hard && dice.oneIn(2)
        switch feature {
        case .dots, .copies:
            if dice.oneIn(3) { break }
            let (first, second) = alternates ? (2, -1) : (1, 1)
            let change = { (step: Int) in "\(step * way > 0 ? "up" : "down") by \(abs(step))" }
            return Pattern(
                skill: "counting", values: walk(from: way > 0 ? 1 : 6, first * way, second * way, around: 7),
                rule: "The \(feature.name) goes " + steps(change(first), change(second)),
                hint: "Count the \(feature.thing)s in each box. How does the number change?")
        case .arrow, .place, .corner:
            let isCorner = feature == .corner
            let first = isCorner ? way : way * dice.roll(1...level.choose(2, 2, 3))
            let second = alternates && !isCorner ? dice.pick([way, 2 * way, -way].filter { $0 != -first }) : first
            let thing = isCorner ? feature.name : feature.thing
            return Pattern(
                skill: "turning", values: walk(from: dice.roll(0...7), first, second, around: isCorner ? 4 : 8),
                rule: "The \(thing) goes round " + steps(feature.turn(first), feature.turn(second)),
                hint: "Which way does the \(thing) go round, and how far at each step?")
        default:
            break
        }
        // Three evenly spaced counts could also be read as two steps that take turns.
        let choices = feature == .dots || feature == .copies ? [1, 2, 4, 5] : family.values(of: feature)
        let cycle = dice.pick(level == .easy ? 3 : dice.roll(2...3), from: choices)
        return Pattern(
            skill: "repeating", values: (0..<length).map { cycle[$0 % cycle.count] },
            rule: "The \(feature.name) goes \(cycle.map(feature.word).joined(separator: ", ")), and then repeats.",
            hint: "Say the \(feature.name) of each box in turn. Where does it start again?")
    }

    /// The values reached by two steps that are taken in turn.
    private static func walk(from start: Int, _ first: Int, _ second: Int, around count: Int) -> [Int] {
        (0..<length).map { (box: Int) -> Int in
            let distance = (box + 1) / 2 * first + box / 2 * second
            return (start + distance + 4 * count) % count
        }
    }

    private static func steps(_ first: String, _ second: String) -> String {
        first == second ? "\(first) each time." : "\(first), then \(second), and so on."
    }
}
