enum PieChartQuestions {
    static let generator = Generator(
        maths: "pie-charts", title: "Pie charts",
        tip: "The whole circle is everyone: 100%, or 360°. Work out what fraction of the circle your slice is.",
        easy: [count, missingPercentage], medium: [count, missingPercentage], hard: [count, fromOneSlice])

    /// Slices are marked with fractions, percentages or degrees as the difficulty rises.
    private struct Pie {
        let subject: String
        let names: [String]
        let shares: [Int]
        let whole: Int

        init(_ dice: inout Dice, whole: Int) {
            let (subject, names) = dice.pick([
                ("favourite fruit", ["Apples", "Pears", "Plums", "Grapes"]),
                ("favourite pet", ["Cats", "Dogs", "Fish", "Rabbits"]),
                ("favourite season", ["Spring", "Summer", "Autumn", "Winter"]),
                ("favourite club", ["Art", "Chess", "Drama", "Music"]),
            ])
            let splits: [[Int]] =
                switch whole {
                case 24: [[12, 6, 3, 3], [8, 8, 4, 4], [9, 6, 6, 3], [8, 6, 6, 4], [12, 4, 4, 4]]
                case 100:
                    [[40, 25, 20, 15], [35, 30, 20, 15], [45, 25, 15, 15], [30, 30, 25, 15], [35, 25, 20, 20]]
                default:
                    [
                        [150, 90, 60, 60], [135, 105, 75, 45], [120, 100, 80, 60], [144, 90, 72, 54],
                        [160, 80, 70, 50],
                    ]
                }
            self.subject = subject
            self.names = dice.shuffled(names)
            self.shares = dice.shuffled(dice.pick(splits))
            self.whole = whole
        }

        func part(_ slice: Int) -> MathsFraction { MathsFraction(shares[slice], whole) }

        func mark(_ slice: Int) -> String {
            whole == 24 ? "\(part(slice).top)/\(part(slice).bottom)" : "\(shares[slice])\(whole == 100 ? "%" : "°")"
        }

        func fact(_ slice: Int) -> String {
            let share =
                whole == 24
                ? part(slice).text
                : "\(mark(slice)) out of \(whole)\(whole == 100 ? "%" : "°"), which is \(part(slice).text)"
            return "The slice for \(names[slice].lowercased()) is \(share) of the circle."
        }

        func figure(hiding hidden: Int? = nil) -> Figure {
            let centre = SketchPoint(175, 125)
            var sketch = Sketch()
            var (before, description) = (0, "A pie chart with four slices.")
            for slice in shares.indices {
                let (start, end) = (before * 360 / whole, (before + shares[slice]) * 360 / whole)
                let (middle, label) = ((start + end) / 2, slice == hidden ? "?" : mark(slice))
                sketch.sector(
                    centre, radius: 95, from: start, sweep: end - start, fill: slice % 2 == 0 ? .pale : .white,
                    pen: .plain)
                let anchor: Sketch.Anchor = abs(middle - 180) < 15 ? .middle : middle < 180 ? .start : .end
                sketch.label(names[slice], at: centre.moved(107, bearing: middle), anchor: anchor)
                sketch.label(label, at: centre.moved(63, bearing: middle))
                description += " \(names[slice]): \(slice == hidden ? "not marked" : label)."
                before += shares[slice]
            }
            return sketch.figure(width: 350, height: 250, description)
        }
    }

    private static func working(_ part: MathsFraction, of total: Int) -> String {
        let times = part.top == 1 ? "" : " × \(part.top)"
        return "\(total) ÷ \(part.bottom)\(times) = \(total / part.bottom * part.top)"
    }

    private static func count(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: level.choose(24, 100, 360)), dice.roll(0...3))
        let smallest = pie.whole / pie.shares.reduce(0, MathsFraction.commonFactor)
        let total = smallest * dice.roll(level == .easy ? 3...9 : 2...9)
        let counts = pie.shares.map { $0 * total / pie.whole }
        guard total != pie.whole || level == .easy else { return nil }
        let marked = level == .easy ? pie.part(slice).bottom : pie.shares[slice]
        return MathsProblem(
            "\(total) children each chose a \(pie.subject).\nHow many chose \(pie.names[slice].lowercased())?",
            figure: pie.figure(),
            .number(counts[slice], slips: dice.shuffled(counts + [marked, total - counts[slice]]), near: 2),
            steps: [pie.fact(slice), working(pie.part(slice), of: total)])
    }

    private static func missingPercentage(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: 100), dice.roll(0...3))
        let (share, name) = (pie.shares[slice], pie.names[slice].lowercased())
        let known = pie.shares.indices.filter { $0 != slice }.map { pie.shares[$0] }
        let steps = ["\(numbers: known, between: " + ") = \(100 - share)", "100 − \(100 - share) = \(share)%"]
        if level == .easy {
            return MathsProblem(
                "Some children each chose a \(pie.subject).\nWhat percentage chose \(name)?",
                figure: pie.figure(hiding: slice),
                .number(
                    share, slips: dice.shuffled([100 - share, share + 10, share - 10]), near: 5, format: .unit("%")),
                steps: steps)
        }
        let total = dice.pick([40, 60, 80, 120, 160, 200, 240])
        let right = total * share / 100
        return MathsProblem(
            "\(total) children each chose a \(pie.subject).\nHow many chose \(name)?",
            figure: pie.figure(hiding: slice),
            .number(right, slips: dice.shuffled([share, total - right]), near: total / 20),
            steps: steps + ["\(share)% is \(pie.part(slice).text).", working(pie.part(slice), of: total)])
    }

    private static func fromOneSlice(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: 360), dice.roll(0...3))
        let total = 360 / pie.shares.reduce(0, MathsFraction.commonFactor) * dice.roll(2...8)
        let part = pie.part(slice)
        let known = total / part.bottom * part.top
        return MathsProblem(
            "Some children each chose a \(pie.subject). \(known) of them chose \(pie.names[slice].lowercased()).\n"
                + "How many children were there altogether?", figure: pie.figure(),
            .number(total, slips: dice.shuffled([known * 4, total - known, 360]), near: part.bottom),
            steps: [pie.fact(slice), "\(known)\(part.top == 1 ? "" : " ÷ \(part.top)") × \(part.bottom) = \(total)"])
    }
}
