enum ShapeSeriesQuestions {
    static let generator = Generator(
        type: "shape-series", subject: .nonverbal, title: "Shape series",
        tip: "Follow one thing at a time from box to box. Cross out the options that break its pattern.", make: make)

    /// Six boxes show a pattern of three twice over, so it is settled whichever box is missing.
    private static let length = 6

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let whole = recipe.variety(of: Emblem.Family.all)
        let changing = dice.pick(level.choose(1, 2, 3), from: whole.features)
        guard whole.features[0] != .arrow || changing.contains(.arrow) else { return nil }
        let family = whole.trimmed(to: changing)
        var series = Array(repeating: family.largeEmblem(&dice), count: length)
        var steps: [String] = []
        for feature in changing {
            let (values, rule) = pattern(of: feature, in: family, level, &dice)
            series = zip(series, values).map { $0.with(feature, $1) }
            steps.append(rule)
        }
        let gap = level == .hard ? dice.roll(1...length - 1) : length - 1
        guard let answer = series[gap].choice(varying: changing, of: family, shown: series, dice: &dice) else {
            return nil
        }
        var sketch = Sketch()
        var description = "Six numbered boxes."
        for (index, emblem) in series.enumerated() {
            let (x, y) = (index % 3 * 108, index / 3 * 128)
            sketch.label("\(index + 1)", at: SketchPoint(x + 50, y + 11))
            sketch.place(Emblem.panel(index == gap ? nil : emblem), x: x, y: y + 20)
            description += " Box \(index + 1) " + (index == gap ? "is empty." : "has \(emblem.description).")
        }
        return Question(
            prompt: "The boxes follow a pattern from 1 to 6.\nWhich picture goes in box \(gap + 1)?",
            figure: sketch.figure(width: 316, height: 248, description), answer: answer,
            explanation: (steps + ["So box \(gap + 1) has \(series[gap].description)."]).joined(separator: "\n"))
    }

    private static func pattern(
        of feature: Emblem.Feature, in family: Emblem.Family, _ level: Difficulty, _ dice: inout Dice
    )
        -> (values: [Int], rule: String)
    {
        let way = dice.pick([1, -1])
        let turning = way > 0 ? "clockwise" : "anticlockwise"
        switch feature {
        case .dots:
            return (
                (0..<length).map { way > 0 ? 1 + $0 : length - $0 },
                "There is one \(way > 0 ? "more" : "fewer") dot each time."
            )
        case .arrow:
            let (start, step) = (dice.roll(40...47), dice.roll(1...(level == .hard ? 3 : 2)))
            return (
                (0..<length).map { (start + $0 * step * way) % 8 },
                "The arrow turns \(step * 45)° \(turning) each time."
            )
        case .corner:
            let start = dice.roll(8...11)
            return (
                (0..<length).map { (start + $0 * way) % 4 }, "The black corner moves one place \(turning) each time."
            )
        case .outline, .inner, .shading, .size:
            let cycle = dice.pick(level == .easy ? 3 : dice.roll(2...3), from: family.values(of: feature))
            let words = cycle.map(feature.word).joined(separator: ", ")
            return (
                (0..<length).map { cycle[$0 % cycle.count] }, "The \(feature.name) goes \(words), and then repeats."
            )
        }
    }
}
