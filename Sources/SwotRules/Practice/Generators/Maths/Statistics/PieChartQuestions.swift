enum PieChartQuestions {
    static let generator = Generator(
        maths: "pie-charts", title: "Pie charts",
        tip: "The whole circle is everyone: 100%, or 360°. Work out what fraction of the circle your slice is.",
        easy: [count, missingPercentage], medium: [count, fromMissingPercentage],
        hard: [missingAngle, fromOneSlice, anotherSlice, difference, fromDifference, angle])

    /// Slices are marked with fractions, percentages or degrees as the difficulty rises.
    private struct Pie {
        let poll: Poll
        let shares: [Int]
        let whole: Int

        init(_ dice: inout Dice, whole: Int) {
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
            self.poll = Poll(&dice)
            self.shares = dice.shuffled(dice.pick(splits))
            self.whole = whole
        }

        func part(_ slice: Int) -> MathsFraction { MathsFraction(shares[slice], whole) }

        func mark(_ slice: Int) -> String {
            whole == 24 ? "\(part(slice).top)/\(part(slice).bottom)" : "\(shares[slice])\(whole == 100 ? "%" : "°")"
        }

        func fact(_ slice: Int) -> MathsText {
            whole == 24
                ? "The slice for \(poll[slice]) is \(part(slice)) of the circle."
                : "The slice for \(poll[slice]) is \(MathsFraction.simplifying(shares[slice], whole)) of the circle."
        }

        /// The fewest children who can be shared out in these slices.
        var fewest: Int { whole / shares.reduce(0, MathsFraction.commonFactor) }

        func others(_ slice: Int) -> [Int] { shares.indices.filter { $0 != slice }.map { shares[$0] } }

        func opening(_ total: Int) -> MathsText { "\(total) children each chose one favourite \(poll.topic)." }

        /// How many of a total are in a slice, with the other slices among the slips.
        func count(_ slice: Int, of total: Int, slips: Slips<Int>) -> MathsAnswer {
            let others = others(slice).map { $0 * total / whole }
            return .number(
                part(slice).of(total), near: .by(part(slice).top), slips: slips.and(others, "used a different slice"))
        }

        func working(_ slice: Int, of total: Int) -> MathsText {
            "\(fact(slice))\n\(part(slice)) × \(total) = \(part(slice).of(total))"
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
                sketch.label(poll.names[slice], at: centre.moved(107, bearing: middle), anchor: anchor)
                sketch.label(label, at: centre.moved(63, bearing: middle))
                description += " \(poll.names[slice]): \(slice == hidden ? "not marked" : label)."
                before += shares[slice]
            }
            return sketch.figure(width: 350, height: 250, description)
        }
    }

    private static func count(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: level == .easy ? 24 : 100), dice.roll(0...3))
        let (total, part) = (pie.fewest * dice.roll(2...9), pie.part(slice))
        return total == 100
            ? nil
            : MathsProblem(
                "count", asks: pie.opening(total), "How many chose \(pie.poll[slice])?", figure: pie.figure(),
                answer: pie.count(
                    slice, of: total,
                    slips: [
                        level == .easy ? part.bottom : pie.shares[slice]: "copied a number from the slice",
                        part.rest.of(total): "counted everyone else",
                    ]),
                hints: "The whole circle is all \(total) children.",
                "The slice for \(pie.poll[slice]) is \(part) of it. Divide by the bottom, and multiply by the top.",
                steps: pie.working(slice, of: total))
    }

    private static func missingPercentage(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: 100), dice.roll(0...3))
        let (share, known) = (pie.shares[slice], pie.others(slice))
        return MathsProblem(
            "missing-percentage", asks: pie.poll.opening, "What percentage chose \(pie.poll[slice])?",
            figure: pie.figure(hiding: slice),
            answer: .number(
                share, as: .percent, near: .by(5),
                slips: [
                    100 - share: "stopped at the total of the other slices", share + known[2]: "left out one slice",
                    share - 10: "carried an extra ten in the adding",
                ]),
            hints: "The whole circle is 100%.",
            "Add the three slices that are marked, and see what is left for \(pie.poll[slice]).",
            steps: "\(adding: known)", "100 − \(100 - share) = \(share)%")
    }

    private static func missing(_ skill: String, whole: Int, _ dice: inout Dice) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: whole), dice.roll(0...3))
        let (share, total) = (pie.shares[slice], pie.fewest * dice.roll(2...9))
        return total == whole
            ? nil
            : MathsProblem(
                skill, asks: pie.opening(total), "How many chose \(pie.poll[slice])?",
                figure: pie.figure(hiding: slice),
                answer: pie.count(
                    slice, of: total,
                    slips: [
                        share: "stopped at the size of the slice",
                        pie.part(slice).rest.of(total): "counted everyone else",
                    ]),
                hints: "The whole circle is \(whole)\(whole == 100 ? "%" : "°"). Find the size of the unmarked slice.",
                "Write it as a fraction of the circle, and find that fraction of \(total).",
                steps: "\(whole) − \(numbers: pie.others(slice), between: " − ") = \(share)",
                pie.working(slice, of: total))
    }

    private static func fromMissingPercentage(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        missing("from-a-missing-percentage", whole: 100, &dice)
    }

    private static func missingAngle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        missing("from-a-missing-angle", whole: 360, &dice)
    }

    private static func fromOneSlice(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (pie, slice) = (Pie(&dice, whole: 360), dice.roll(0...3))
        let (total, part) = (pie.fewest * dice.roll(2...8), pie.part(slice))
        let known = part.of(total)
        return MathsProblem(
            "find-the-whole", asks: pie.poll.opening, "\(known) of them chose \(pie.poll[slice]).",
            "How many children were there altogether?", figure: pie.figure(),
            answer: .number(
                total, near: .table(part.bottom),
                slips: [
                    known * 4: "treated the four slices as equal",
                    total - known: "left out those who chose \(pie.poll[slice])",
                    known * part.bottom: "forgotten to divide by \(part.top)",
                ]),
            hints: "What fraction of 360° is \(pie.mark(slice))?",
            "That fraction is \(known) children. Scale it up to the whole circle.",
            steps: pie.fact(slice), "\(known)\(dividedBy: part.top) × \(part.bottom) = \(total)")
    }

    /// Two slices, the larger first, and the piece that goes exactly into every slice.
    private static func pair(_ dice: inout Dice) -> (pie: Pie, high: Int, low: Int, piece: Int, each: Int)? {
        let (pie, slices) = (Pie(&dice, whole: 360), dice.numbers(2, in: 0...3))
        guard pie.shares[slices[0]] > pie.shares[slices[1]] else { return nil }
        return (pie, slices[0], slices[1], 360 / pie.fewest, dice.roll(2...8))
    }

    private static func anotherSlice(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        guard let (pie, high, low, piece, each) = pair(&dice) else { return nil }
        let (large, small) = (pie.shares[high] / piece, pie.shares[low] / piece)
        return MathsProblem(
            "another-slice", asks: pie.poll.opening, "\(small * each) of them chose \(pie.poll[low]).",
            "How many chose \(pie.poll[high])?", figure: pie.figure(),
            answer: .number(
                large * each, near: .table(large),
                slips: [
                    small * each + pie.shares[high] - pie.shares[low]: "added a child for each extra degree",
                    pie.fewest * each: "found the whole group", (large - small) * each: "found only how many more",
                ]),
            hints: "Both \(pie.mark(low)) and \(pie.mark(high)) are made of pieces of \(piece)°.",
            "Find how many children one piece stands for.",
            steps: "\(pie.mark(low)) is \(small) pieces of \(piece)°.",
            "One piece: \(small * each) ÷ \(small) = \(each)",
            "\(pie.mark(high)) is \(large) pieces: \(large) × \(each) = \(large * each)")
    }

    private static func difference(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        guard let (pie, high, low, piece, each) = pair(&dice) else { return nil }
        let (gap, total) = (pie.shares[high] - pie.shares[low], pie.fewest * each)
        let right = gap / piece * each
        return MathsProblem(
            "difference", asks: pie.opening(total), "How many more chose \(pie.poll[high]) than \(pie.poll[low])?",
            figure: pie.figure(),
            answer: .number(
                right, near: .by(gap / piece),
                slips: [
                    gap: "stopped at the difference between the angles",
                    pie.part(high).of(total): "counted only \(pie.poll[high])",
                    pie.part(low).of(total): "counted only \(pie.poll[low])",
                ]),
            hints: "Find the difference between \(pie.mark(high)) and \(pie.mark(low)).",
            "Write it as a fraction of 360°, and find that fraction of \(total).",
            steps: "\(pie.shares[high]) − \(pie.shares[low]) = \(gap)°",
            "That is \(MathsFraction.simplifying(gap, 360)) of the circle.",
            "\(MathsFraction(gap, 360)) × \(total) = \(right)")
    }

    private static func fromDifference(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        guard let (pie, high, low, piece, each) = pair(&dice) else { return nil }
        let (gap, total) = (pie.shares[high] - pie.shares[low], pie.fewest * each)
        let (more, part) = (gap / piece * each, MathsFraction(gap, 360))
        return MathsProblem(
            "from-a-difference", asks: pie.poll.opening, "\(more) more chose \(pie.poll[high]) than \(pie.poll[low]).",
            "How many children were there altogether?", figure: pie.figure(),
            answer: .number(
                total, near: .table(part.bottom),
                slips: [
                    (more * 360).over(pie.shares[high]): "treated \(more) as all who chose \(pie.poll[high])",
                    pie.part(high).of(total): "counted only \(pie.poll[high])",
                    more * part.bottom: "forgotten to divide by \(part.top)",
                ]),
            hints: "The difference between \(pie.mark(high)) and \(pie.mark(low)) stands for \(more) children.",
            "What fraction of the circle is that? Scale it up to the whole.",
            steps: "\(pie.shares[high]) − \(pie.shares[low]) = \(gap)°",
            "That is \(MathsFraction.simplifying(gap, 360)) of the circle.",
            "\(more)\(dividedBy: part.top) × \(part.bottom) = \(total)")
    }

    private static func angle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (poll, total, row) = (Poll(&dice), dice.pick([40, 45, 60, 72, 90, 120]), dice.roll(0...2))
        var counts = dice.numbers(2, in: total / 6...total * 2 / 5)
        counts.append(total - counts.total)
        let (each, count) = (360 / total, counts[row])
        return MathsProblem(
            "find-an-angle", asks: poll.opening, "The table is to be drawn as a pie chart.",
            "What angle will the slice for \(poll[row]) have?",
            table: [["Choice", "Children"]] + (0..<3).map { [poll.names[$0], String(counts[$0])] },
            answer: .number(
                count * each, as: .degrees, near: .table(each),
                slips: [
                    count: "used one degree for each child", (count * each).over(2): "shared out 180° instead of 360°",
                    360 - count * each: "found the angle for everyone else",
                ]),
            hints: "Add up the children, and share 360° between them.", "Multiply the angle for one child by \(count).",
            steps: "\(adding: counts)", "Each child: 360 ÷ \(total) = \(each)°", "\(count) × \(each) = \(count * each)°"
        )
    }
}
