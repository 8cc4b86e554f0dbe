enum BarChartQuestions {
    static let generator = Generator(
        maths: "bar-charts", title: "Bar charts",
        tip: "Work out what one line on the scale is worth before you read any bar.",
        easy: [read, difference], medium: [difference, total],
        hard: [mean, share, missingBar, switching, twoAgainstOne, pieAngle])

    private static func survey(_ dice: inout Dice, _ level: Difficulty) -> (poll: Poll, chart: ScaledChart) {
        let (poll, step) = (Poll(&dice), dice.pick(level.choose([1, 2, 5], [2, 4, 5, 10], [3, 4, 5, 15])))
        let values = dice.numbers(5, in: 1...10).map { $0 * step }
        return (poll, ScaledChart(title: "Number of children", names: poll.names, step: step, values: values))
    }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((poll, chart), bar) = (survey(&dice, level), dice.roll(0...4))
        let value = chart.values[bar]
        let slips: Slips<Int> = [value / chart.step: "counted each line as one"]
        return MathsProblem(
            "read", asks: poll.opening, "How many chose \(poll[bar])?", figure: chart.bars,
            answer: .number(
                value, near: chart.misreading, slips: slips.and(chart.values, "read the bar for something else")),
            hints: chart.hint, "Go across from the top of the bar for \(poll[bar]) to the scale.",
            steps: chart.scale, "The bar for \(poll[bar]) reaches \(value).")
    }

    private static func difference(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((poll, chart), bars) = (survey(&dice, level), dice.numbers(2, in: 0...4))
        let (high, low) = (chart.values[bars[0]], chart.values[bars[1]])
        return high < low
            ? nil
            : MathsProblem(
                "difference", asks: poll.opening, "How many more chose \(poll[bars[0]]) than \(poll[bars[1]])?",
                figure: chart.bars,
                answer: .number(
                    high - low, near: chart.misreading,
                    slips: [
                        (high - low) / chart.step: "counted each line as one",
                        high: "read only the bar for \(poll[bars[0]])", high + low: "added the two bars",
                        low: "read only the bar for \(poll[bars[1]])",
                    ]),
                hints: chart.hint, "Read the bars for \(poll[bars[0]]) and \(poll[bars[1]]), then subtract.",
                steps: chart.scale, "There are \(high) for \(poll[bars[0]]) and \(low) for \(poll[bars[1]]).",
                "\(high) − \(low) = \(high - low)")
    }

    private static func total(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (poll, chart) = survey(&dice, level)
        let total = chart.values.total
        return MathsProblem(
            "total", asks: poll.opening, "How many children were there altogether?", figure: chart.bars,
            answer: .number(
                total, near: chart.misreading,
                slips: [
                    total - chart.values[4]: "left out \(poll[4])", total / chart.step: "counted each line as one",
                    total + chart.values[2]: "added \(poll[2]) twice",
                ]),
            hints: chart.hint, "Write down each bar's number, starting with \(poll[0]). Add all five.",
            steps: chart.scale, "\(adding: chart.values)")
    }

    private static func mean(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (poll, chart) = survey(&dice, level)
        let total = chart.values.total
        return total % 5 != 0
            ? nil
            : MathsProblem(
                "mean", asks: poll.opening, "What is the mean number of children for the five choices?",
                figure: chart.bars,
                answer: .number(
                    total / 5, near: .by(chart.step % 5 == 0 ? chart.step / 5 : chart.step),
                    slips: [
                        total: "forgotten to divide", chart.values.sorted()[2]: "found the median",
                        chart.values[2]: "read the bar in the middle",
                    ]),
                hints: chart.hint, "Add all the bars, starting with \(poll[0]). Then share the total equally.",
                steps: chart.scale, "\(adding: chart.values)", "\(total) ÷ 5 = \(total / 5)")
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((poll, chart), bar) = (survey(&dice, level), dice.roll(0...4))
        let (value, total) = (chart.values[bar], chart.values.total)
        return MathsFraction(value, total).bottom > 15
            ? nil
            : MathsProblem(
                "fraction", asks: poll.opening, "What fraction of the children chose \(poll[bar])?", figure: chart.bars,
                answer: .fraction(
                    MathsFraction(value, total),
                    slips: [
                        MathsFraction(value, total - value): "left \(poll[bar]) out of the total",
                        MathsFraction(value, chart.step * 10): "used the top of the scale as the total",
                        MathsFraction(value / chart.step, total): "counted each line as one for \(poll[bar])",
                    ]),
                hints: "Add all five bars to find the whole group.",
                "Put the number for \(poll[bar]) over that total, and simplify.",
                steps: chart.scale, "\(adding: chart.values)",
                "The share for \(poll[bar]) is \(MathsFraction.simplifying(value, total)).")
    }

    private static func missingBar(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((poll, full), bar) = (survey(&dice, level), dice.roll(0...4))
        let (right, total, drawn) = (full.values[bar], full.values.total, full.values.filter { $0 != full.values[bar] })
        let chart = ScaledChart(
            title: full.title, names: full.names, step: full.step, values: full.values.map { $0 == right ? 0 : $0 })
        return MathsProblem(
            "missing-bar",
            asks: "\(total) children each chose one favourite \(poll.topic). One bar has not been drawn.",
            "How many chose \(poll[bar])?", figure: chart.bars,
            answer: .number(
                right, near: chart.misreading,
                slips: [
                    total - right: "stopped at the total of the other bars",
                    right + drawn[3]: "left out one of the bars",
                    right / chart.step: "given the number of lines that it would reach",
                ]),
            hints: chart.hint, "Add the four bars, and take them from \(total).",
            steps: chart.scale, "\(adding: drawn)", "\(total) − \(total - right) = \(right)")
    }

    private static func switching(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((poll, chart), bars) = (survey(&dice, level), dice.numbers(2, in: 0...4))
        let (high, low) = (chart.values[bars[0]], chart.values[bars[1]])
        let gap = high - low
        return gap < 10 || gap % 2 == 1
            ? nil
            : MathsProblem(
                "even-out", asks: poll.opening,
                "How many would have to switch from \(poll[bars[0]]) to \(poll[bars[1]]) to make those two bars equal?",
                figure: chart.bars,
                answer: .number(
                    gap / 2, near: .by(chart.step % 2 == 0 ? chart.step / 2 : chart.step, "misread the scale"),
                    slips: [
                        gap: "moved the whole difference, which only swaps the bars",
                        low + gap / 2: "found the new height of the bars",
                        (gap / 2).over(chart.step): "counted each line as one",
                    ]),
                hints: "Find the difference between \(poll[bars[0]]) and \(poll[bars[1]]).",
                "Each child who switches lowers one bar and raises the other.",
                steps: chart.scale, "\(high) − \(low) = \(gap)", "Half of them must switch: \(gap) ÷ 2 = \(gap / 2)")
    }

    private static func twoAgainstOne(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (poll, chart) = survey(&dice, level)
        let sorted = chart.values.sorted()
        let (top, bottom) = (sorted[4] + sorted[3], sorted[0] + sorted[1])
        return MathsProblem(
            "compare-groups", asks: poll.opening,
            "How many more chose the two most popular than the two least popular?", figure: chart.bars,
            answer: .number(
                top - bottom, near: chart.misreading,
                slips: [
                    sorted[4] - sorted[0]: "compared only the tallest and the shortest bars",
                    top: "stopped at the total of the two tallest bars", top + bottom: "added all four bars",
                ]),
            hints: chart.hint, "Add the two tallest bars, and then the two shortest. Compare the totals.",
            steps: chart.scale, "Most popular: \(adding: [sorted[4], sorted[3]])",
            "Least popular: \(adding: [sorted[0], sorted[1]])", "\(top) − \(bottom) = \(top - bottom)")
    }

    private static func pieAngle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((poll, chart), bar) = (survey(&dice, level), dice.roll(0...4))
        let (value, total) = (chart.values[bar], chart.values.total)
        let (line, right) = ((360 * chart.step).over(total), value * 360 / total)
        return line == 0
            ? nil
            : MathsProblem(
                "to-a-pie-chart", asks: poll.opening, "The results are to be drawn as a pie chart.",
                "What angle will the slice for \(poll[bar]) have?", figure: chart.bars,
                answer: .number(
                    right, as: .degrees, near: .by(line, "misread the scale"),
                    slips: [
                        value: "used one degree for each child", right.over(2): "shared out 180° instead of 360°",
                        72: "made all five slices equal",
                    ]),
                hints: "What fraction of all the children chose \(poll[bar])?", "Find that fraction of a full turn.",
                steps: "\(adding: chart.values)",
                "The share for \(poll[bar]) is \(MathsFraction.simplifying(value, total)).",
                "\(MathsFraction(value, total)) × 360 = \(right)°")
    }
}
