enum BarChartQuestions {
    static let generator = Generator(
        maths: "bar-charts", title: "Bar charts",
        tip: "Work out what one line on the scale is worth before you read any bar.",
        easy: [read, difference], medium: [difference, total], hard: [mean, share])

    private static func survey(_ dice: inout Dice, _ level: Difficulty) -> (opening: String, chart: ScaledChart) {
        let (topic, names) = dice.pick([
            ("fruit", ["Apples", "Pears", "Plums", "Grapes", "Melons"]),
            ("pet", ["Cats", "Dogs", "Fish", "Rabbits", "Ponies"]),
            ("sport", ["Tennis", "Rugby", "Judo", "Netball", "Cricket"]),
            ("club", ["Art", "Chess", "Drama", "Music", "Dance"]),
        ])
        let step = dice.pick(level.choose([1, 2, 5], [2, 4, 5, 10], [3, 4, 5, 15]))
        let values = dice.pick(5, from: Array(1...10)).map { $0 * step }
        let chart = ScaledChart(title: "Number of votes", names: dice.shuffled(names), step: step, values: values)
        return ("Some children each voted for one favourite \(topic).\n", chart)
    }

    private static func readings(_ chart: ScaledChart) -> [String] {
        [chart.scaleHint, "\(numbers: chart.values, between: " + ") = \(chart.values.reduce(0, +))"]
    }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((opening, chart), bar) = (survey(&dice, level), dice.roll(0...4))
        let value = chart.values[bar]
        return MathsProblem(
            opening + "How many voted for \(chart.names[bar].lowercased())?", figure: chart.bars,
            .number(value, slips: dice.shuffled([value - chart.step] + chart.values), near: chart.step),
            steps: [chart.scaleHint, "The bar for \(chart.names[bar].lowercased()) reaches \(value)."])
    }

    private static func difference(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((opening, chart), bars) = (survey(&dice, level), dice.pick(2, from: Array(0...4)))
        let (high, low, names) = (
            chart.values[bars[0]], chart.values[bars[1]], bars.map { chart.names[$0].lowercased() }
        )
        let gap = high - low
        return MathsProblem(
            opening + "How many more voted for \(names[0]) than for \(names[1])?", figure: chart.bars,
            .number(gap, slips: dice.shuffled([gap / chart.step, high, high + low]), near: chart.step),
            steps: [
                chart.scaleHint, "There are \(high) for \(names[0]) and \(low) for \(names[1]).",
                "\(high) − \(low) = \(gap)",
            ])
    }

    private static func total(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (opening, chart) = survey(&dice, level)
        let total = chart.values.reduce(0, +)
        return MathsProblem(
            opening + "How many children voted altogether?", figure: chart.bars,
            .number(
                total, slips: dice.shuffled([total - chart.values[4], total / chart.step, total + 10]), near: chart.step
            ),
            steps: readings(chart))
    }

    private static func mean(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (opening, chart) = survey(&dice, level)
        let total = chart.values.reduce(0, +)
        guard total % 5 == 0 else { return nil }
        return MathsProblem(
            opening + "What is the mean number of votes for the five choices?", figure: chart.bars,
            .number(total / 5, slips: dice.shuffled([total, chart.values.sorted()[2], chart.values[2]])),
            steps: readings(chart) + ["\(total) ÷ 5 = \(total / 5)"])
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((opening, chart), bar) = (survey(&dice, level), dice.roll(0...4))
        let (value, total, name) = (chart.values[bar], chart.values.reduce(0, +), chart.names[bar].lowercased())
        let right = MathsFraction(value, total)
        guard right.bottom <= 12 else { return nil }
        let slips = [MathsFraction(value, total - value), MathsFraction(value, chart.step * 10), MathsFraction(1, 5)]
        return MathsProblem(
            opening + "What fraction of the children voted for \(name)?", figure: chart.bars,
            .fraction(right, slips: dice.shuffled(slips)),
            steps: readings(chart) + ["The share for \(name) is \(MathsFraction.simplifying(value, total))."])
    }
}
