enum PictogramQuestions {
    static let generator = Generator(
        maths: "pictograms", title: "Pictograms",
        tip: "Read the key first. Then work out what a half or a quarter of a symbol is worth.",
        easy: [read, difference], medium: [read, difference, total],
        hard: [findKey, keyFromDifference, missingRow, takings, mean, share])

    /// Four days of sales, counted in quarters of a circle.
    private struct Pictogram {
        static let days = ["Monday", "Tuesday", "Wednesday", "Thursday"]
        let goods: String
        let key: Int
        let quarters: [Int]

        init(_ dice: inout Dice, _ level: Difficulty) {
            goods = dice.pick(["pizzas", "melons", "pies", "loaves"])
            key = dice.pick(level.choose([2, 4, 6, 10], [4, 8, 12, 20], [8, 12, 16, 24]))
            quarters = level == .easy ? dice.numbers(4, in: 2...12).map { $0 * 2 } : dice.numbers(4, in: 3...23)
        }

        var opening: MathsText { "The pictogram shows how many \(goods) a shop sold." }
        var values: [Int] { quarters.map { $0 * key / 4 } }
        var near: Miscount { .by(quarters.allSatisfy { $0 % 2 == 0 } ? key / 2 : key / 4, "miscounted the circles") }
        var hint: MathsText { "A whole circle is \(key) \(goods). What is a part of a circle worth?" }

        func circles(_ quarters: Int) -> MathsFraction { MathsFraction(quarters, 4) }

        func working(_ day: Int) -> MathsText {
            "\(Self.days[day]): \(circles(quarters[day])) × \(key) = \(values[day])"
        }

        var totalling: MathsText { "Each circle is \(key), so the days are \(numbers: values).\n\(adding: values)" }

        func figure(showsKey: Bool = true, hiding hidden: Int? = nil) -> Figure {
            var (sketch, rows) = (Sketch(), [MathsText]())
            for (day, count) in quarters.enumerated() {
                let (y, drawn) = (24 + day * 42, day == hidden ? 0 : count)
                sketch.label(Self.days[day], at: SketchPoint(4, y), anchor: .start)
                sketch.line([SketchPoint(2, y + 21), SketchPoint(338, y + 21)], pen: .faint)
                for symbol in 0..<(drawn + 3) / 4 {
                    let (centre, left) = (SketchPoint(126 + symbol * 38, y), drawn - symbol * 4)
                    if left >= 4 {
                        sketch.circle(centre, radius: 16, fill: .grey)
                    } else {
                        sketch.sector(
                            centre, radius: 16, from: 360 - left * 90, sweep: left * 90, fill: .grey, pen: .plain)
                    }
                }
                let part = ["", " and a quarter of a circle", " and half a circle", " and three quarters of a circle"][
                    count % 4]
                rows.append(
                    day == hidden
                        ? "\(Self.days[day]): not drawn."
                        : "\(Self.days[day]): \(count / 4, counting: "whole circle")\(part).")
            }
            let worth: MathsText = showsKey ? "\(key) \(goods)" : "? \(goods)"
            sketch.label("Key", at: SketchPoint(4, 198), anchor: .start)
            sketch.circle(SketchPoint(126, 198), radius: 16, fill: .grey)
            sketch.label("= " + worth.string, at: SketchPoint(150, 198), anchor: .start)
            let opening: MathsText =
                showsKey
                ? "A pictogram in which a circle stands for \(worth)." : "A pictogram whose key is not filled in."
            return sketch.figure(width: 340, height: 220, MathsText([opening] + rows, between: " ").string)
        }
    }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (chart, day) = (Pictogram(&dice, level), dice.roll(0...3))
        let (count, key) = (chart.quarters[day], chart.key)
        return MathsProblem(
            "read", asks: chart.opening, "How many were sold on \(Pictogram.days[day])?", figure: chart.figure(),
            answer: .number(
                chart.values[day], near: chart.near,
                slips: [
                    (count + 3) / 4 * key: "counted the part circle as a whole one",
                    count / 4 * key: "left out the part circle",
                    (count + 3) / 4: "counted the symbols, and not used the key",
                    chart.values[(day + 1) % 4]: "read the wrong row",
                ]),
            hints: chart.hint, "Count along \(Pictogram.days[day])'s row in \(key)s.",
            steps: "Each whole circle stands for \(key).", chart.working(day))
    }

    private static func difference(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (chart, days) = (Pictogram(&dice, level), dice.numbers(2, in: 0...3))
        let (high, low) = (chart.values[days[0]], chart.values[days[1]])
        return high < low
            ? nil
            : MathsProblem(
                "difference", asks: chart.opening,
                "How many more were sold on \(Pictogram.days[days[0]]) than on \(Pictogram.days[days[1]])?",
                figure: chart.figure(),
                answer: .number(
                    high - low, near: chart.near,
                    slips: [
                        high: "read only \(Pictogram.days[days[0]])", high + low: "added the two days",
                        (high - low).over(chart.key): "counted the symbols, and not used the key",
                        (high - low) / chart.key * chart.key: "left out a part circle",
                    ]),
                hints: chart.hint, "Find the number for each of the two days, then subtract.",
                steps: chart.working(days[0]), chart.working(days[1]), "\(high) − \(low) = \(high - low)")
    }

    private static func total(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let chart = Pictogram(&dice, level)
        let (wholes, symbols) = (chart.quarters.map { $0 / 4 }.total, chart.quarters.map { ($0 + 3) / 4 }.total)
        return MathsProblem(
            "total", asks: chart.opening, "How many were sold altogether?", figure: chart.figure(),
            answer: .number(
                chart.values.total, near: chart.near,
                slips: [
                    wholes * chart.key: "left out the part circles",
                    symbols * chart.key: "counted the part circles as whole ones",
                    chart.values.total + chart.key: "counted the circle in the key",
                ]),
            hints: chart.hint, "Find the number for each day, then add all four.", steps: chart.totalling)
    }

    private static func findKey(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (chart, days) = (Pictogram(&dice, level), dice.numbers(2, in: 0...3))
        let (known, count, quarter) = (chart.values[days[0]], chart.quarters[days[1]], chart.key / 4)
        return MathsProblem(
            "find-the-key", asks: chart.opening,
            "The key is missing, but \(known) were sold on \(Pictogram.days[days[0]]).",
            "How many were sold on \(Pictogram.days[days[1]])?", figure: chart.figure(showsKey: false),
            answer: .number(
                count * quarter, near: chart.near,
                slips: [
                    chart.key: "stopped at the worth of one circle", count / 4 * chart.key: "left out the part circle",
                    (count + 3) / 4 * chart.key: "counted the part circle as a whole one",
                ]),
            hints: "Count the quarter circles for \(Pictogram.days[days[0]]). Together they make \(known).",
            "Find what one quarter is worth, and use it on the other row.",
            steps: "\(Pictogram.days[days[0]]) has \(chart.quarters[days[0]]) quarters.",
            "One quarter: \(known) ÷ \(chart.quarters[days[0]]) = \(quarter)",
            "\(Pictogram.days[days[1]]): \(count) × \(quarter) = \(count * quarter)")
    }

    private static func keyFromDifference(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (chart, days) = (Pictogram(&dice, level), dice.numbers(2, in: 0...3))
        let (gap, quarter, all) = (
            chart.quarters[days[0]] - chart.quarters[days[1]], chart.key / 4, chart.quarters.total
        )
        return gap < 2
            ? nil
            : MathsProblem(
                "key-from-a-difference", asks: chart.opening,
                "The key is missing, but \(gap * quarter) more were sold on \(Pictogram.days[days[0]]) than on \(Pictogram.days[days[1]]).",
                "How many were sold altogether?", figure: chart.figure(showsKey: false),
                answer: .number(
                    all * quarter, near: chart.near,
                    slips: [
                        chart.values[days[0]] + chart.values[days[1]]: "added only the two days that are named",
                        all * chart.key: "given each quarter the worth of a whole circle",
                        all * quarter + chart.key: "counted the circle in the key",
                    ]),
                hints: "How many more quarter circles has \(Pictogram.days[days[0]])? They make \(gap * quarter).",
                "Find what one quarter is worth, then count all the quarters.",
                steps: "One quarter: \(gap * quarter) ÷ \(gap) = \(quarter)",
                "All the quarters: \(adding: chart.quarters)", "\(all) × \(quarter) = \(all * quarter)")
    }

    private static func missingRow(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (chart, day) = (Pictogram(&dice, level), dice.roll(0...3))
        let (total, value, count) = (chart.values.total, chart.values[day], chart.quarters[day])
        return MathsProblem(
            "missing-row", asks: chart.opening, "It sold \(total) in the four days.",
            "How many circles should be drawn for \(Pictogram.days[day])?", figure: chart.figure(hiding: day),
            answer: .number(
                count, as: .quarters, near: .by(1, "miscounted the quarters"),
                slips: [
                    count + 4: "missed a whole circle in the other rows",
                    count - 4: "counted the circle in the key",
                    count + 2: "missed half a circle in the other rows",
                    count - 2: "counted half a circle too many in the other rows",
                ]),
            hints: "Add the three days that are drawn, and take them from \(total).",
            "Divide what is left by \(chart.key) to turn it into circles.",
            steps: "The other days: \(adding: chart.values.filter { $0 != value })",
            "\(total) − \(total - value) = \(value)", "\(value) ÷ \(chart.key) = \(chart.circles(count))")
    }

    private static func takings(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (chart, days, price) = (Pictogram(&dice, level), dice.numbers(2, in: 0...3).sorted(), dice.roll(3...7))
        let sold = days.map { chart.values[$0] }
        return MathsProblem(
            "takings", asks: chart.opening, "Each costs £\(price).",
            "How much money was taken on \(Pictogram.days[days[0]]) and \(Pictogram.days[days[1]]) together?",
            figure: chart.figure(),
            answer: .number(
                sold.total * price, as: .pounds, near: .by(chart.key / 4 * price, "miscounted the circles"),
                slips: [
                    sold.total: "stopped at the number sold", sold[0] * price: "left out \(Pictogram.days[days[1]])",
                    chart.values.total * price: "counted all four days",
                ]),
            hints: chart.hint, "Add the two days, then multiply by £\(price).",
            steps: chart.working(days[0]), chart.working(days[1]), "\(adding: sold)",
            "\(sold.total) × £\(price) = £\(sold.total * price)")
    }

    private static func mean(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let chart = Pictogram(&dice, level)
        let total = chart.values.total
        return total % 4 != 0
            ? nil
            : MathsProblem(
                "mean", asks: chart.opening, "What is the mean number sold in a day?", figure: chart.figure(),
                answer: .number(
                    total / 4,
                    slips: [
                        total: "forgotten to divide", (total + chart.key) / 4: "counted the circle in the key",
                        chart.quarters.map { $0 / 4 }.total * chart.key / 4: "left out the part circles",
                    ]),
                hints: chart.hint, "Add all the days, and share the total equally between them.",
                steps: chart.totalling, "\(total) ÷ 4 = \(total / 4)")
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (chart, day) = (Pictogram(&dice, level), dice.roll(0...3))
        let (value, total) = (chart.values[day], chart.values.total)
        return MathsFraction(value, total).bottom > 15
            ? nil
            : MathsProblem(
                "fraction", asks: chart.opening, "What fraction of them were sold on \(Pictogram.days[day])?",
                figure: chart.figure(),
                answer: .fraction(
                    MathsFraction(value, total),
                    slips: [
                        MathsFraction(value, total - value): "left \(Pictogram.days[day]) out of the total",
                        MathsFraction(1, 4): "treated the four days as equal",
                        MathsFraction(value, total + chart.key): "counted the circle in the key",
                    ]),
                hints: chart.hint, "Put \(Pictogram.days[day])'s number over the total for all the days, and simplify.",
                steps: chart.totalling, "\(Pictogram.days[day])'s share is \(MathsFraction.simplifying(value, total)).")
    }
}
