enum AverageQuestions {
    static let generator = Generator(
        maths: "averages", title: "Averages",
        tip: "Mean: add up, then divide by how many. Median: the middle one in order. Mode: the most common. "
            + "Range: largest minus smallest.",
        easy: [mean, mode, range], medium: [mean, median],
        hard: [missingScore, newMean, oneLeaves, twoGroups, fromTable, threeClues])

    private static func opening(_ values: [Int], _ dice: inout Dice) -> MathsText {
        let subject = dice.pick([
            "points that were scored in some games", "pages that were read each day", "birds that were seen each day",
        ])
        return "\(dice.child()) counts the \(subject).\n\(numbers: values)"
    }

    private static func mean(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let count = level == .easy ? dice.roll(3...4) : dice.roll(5...6)
        var values = dice.numbers(count, in: level == .easy ? 2...16 : 8...36)
        values[0] += (count - values.total % count) % count
        let (total, sorted) = (values.total, values.sorted())
        return MathsProblem(
            "mean", asks: opening(values, &dice), "What is the **mean**?",
            answer: .number(
                total / count,
                slips: [
                    total: "forgotten to divide", count % 2 == 1 ? sorted[count / 2] : 0: "found the median",
                    sorted[count - 1] - sorted[0]: "found the range", total.over(count + 1): "divided by \(count + 1)",
                ]),
            hints: "The mean shares the total out equally.", "Add all \(count) numbers, then divide by \(count).",
            steps: "\(adding: values)", "\(total) ÷ \(count) = \(total / count)")
    }

    private static func mode(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let kinds = dice.numbers(5, in: 2...15)
        let values = dice.shuffled(kinds + [kinds[0], kinds[0], kinds[1]])
        return MathsProblem(
            "mode", asks: opening(values, &dice), "What is the **mode**?",
            answer: .pick(kinds[0], among: kinds) {
                "This appears \($0 == kinds[1] ? "twice" : "only once"), and another number appears more often."
            },
            hints: "The mode is the most common number.",
            "Tally how often each appears. You could start with the \(kinds[2]).",
            steps: "Put them in order: \(numbers: values.sorted())",
            "\(kinds[0]) appears three times, more than any other.")
    }

    private static func range(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let values = dice.numbers(5, in: 3...25)
        let sorted = values.sorted()
        let (low, high) = (sorted[0], sorted[4])
        return MathsProblem(
            "range", asks: opening(values, &dice), "What is the **range**?",
            answer: .number(
                high - low,
                slips: [
                    high: "given the largest number",
                    abs(values[4] - values[0]): "used the first and last numbers, without putting them in order",
                    high + low: "added the largest and the smallest",
                ]),
            hints: "The range is how far the numbers spread.", "The smallest is \(low). Take it from the largest.",
            steps: "The largest is \(high) and the smallest is \(low).", "\(high) − \(low) = \(high - low)")
    }

    private static func median(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let values = dice.numbers(9, in: 8...40)
        let sorted = values.sorted()
        return values[4] == sorted[4]
            ? nil
            : MathsProblem(
                "median", asks: opening(values, &dice), "What is the **median**?",
                answer: .pick(sorted[4], among: values) {
                    $0 == values[4]
                        ? "This is in the middle of the list, but you must put the list in order first."
                        : "In order, this comes \(ordinal: (sorted.firstIndex(of: $0) ?? 0) + 1) of the nine, so it is not in the middle."
                },
                hints: "Put the numbers in order, starting with \(sorted[0]).",
                "Cross one off each end until only the middle one is left.",
                steps: "Put them in order: \(numbers: sorted)", "The middle one is \(sorted[4]).")
    }

    private static func missingScore(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (mean, count) = (dice.roll(12...25), dice.roll(4...5))
        let known = dice.numbers(count - 1, in: mean - 7...mean + 7)
        let (sum, total) = (known.total, mean * count)
        let right = total - sum
        return right < 5
            ? nil
            : MathsProblem(
                "missing-score",
                asks:
                    "The mean of \(count) scores is \(mean). All but one of the scores are shown here.\n\(numbers: known)",
                "What is the missing score?",
                answer: .number(
                    right,
                    slips: [
                        mean: "given the mean", sum.over(count - 1): "found the mean of the scores that are shown",
                        2 * mean - right: "balanced the scores on the wrong side of the mean",
                    ]),
                hints: "What must \(count) scores add up to, if their mean is \(mean)?",
                "Take away the scores that you know.",
                steps: "The total is \(count) × \(mean) = \(total)", "\(adding: known)", "\(total) − \(sum) = \(right)")
    }

    private static func newMean(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, mean, rise) = (dice.roll(3...6), dice.roll(16...28), dice.pick([-2, -1, 2, 3, 4]))
        let (before, after) = (count * mean, (count + 1) * (mean + rise))
        return MathsProblem(
            "new-mean",
            asks:
                "After \(count) games, \(dice.child())'s mean score is \(mean). The score in the next game is \(after - before).",
            "What is the mean score now?",
            answer: .number(
                mean + rise,
                slips: [
                    (mean + after - before).over(2): "taken the middle of the old mean and the new score",
                    after.over(count): "divided by the old number of games", after: "stopped at the new total",
                ]),
            hints: "Use \(count) × \(mean) to find the total so far.",
            "Add the new score, and divide by the new number of games.",
            steps: "The old total is \(count) × \(mean) = \(before)",
            "The new total is \(adding: [before, after - before])", "\(after) ÷ \(count + 1) = \(mean + rise)")
    }

    private static func oneLeaves(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, mean, change) = (dice.roll(4...7), dice.roll(24...45), dice.roll(1...3) * dice.sign())
        let (before, after) = (count * mean, (count - 1) * (mean + change))
        let right = before - after
        return MathsProblem(
            "one-removed",
            asks:
                "The mean mass of \(count) boxes is \(mean) kg. One is taken away, and the mean of the rest is \(mean + change) kg.",
            "What does that box weigh?",
            answer: .number(
                right, as: .unit(" kg"),
                slips: [
                    abs(change): "subtracted the two means", right - change: "multiplied the change by \(count) boxes",
                    2 * mean - right: "made it \(change > 0 ? "heavier" : "lighter") than the mean",
                    mean - change: "changed just one box by \(abs(change)) kg",
                ]),
            hints: "Find the total mass of all \(count) boxes.",
            "Find the total of the boxes that are left, and compare.",
            steps: "Before: \(count) × \(mean) = \(before)", "After: \(count - 1) × \(mean + change) = \(after)",
            "\(before) − \(after) = \(right) kg")
    }

    private static func twoGroups(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (sizes, low, step) = (dice.numbers(2, in: 2...7), dice.roll(12...30), dice.roll(1...2))
        let (all, high) = (sizes.total, low + step * sizes.total)
        let (first, second) = (sizes[0] * low, sizes[1] * high)
        return MathsProblem(
            "two-groups",
            asks:
                "In a quiz, \(sizes[0]) children have a mean score of \(low). Another \(sizes[1]) have a mean score of \(high).",
            "What is the mean score of them all?",
            answer: .number(
                (first + second) / all,
                slips: [
                    (low + high).over(2): "taken the middle of the two means, though the groups differ in size",
                    low + step * sizes[0]: "swapped the sizes of the groups",
                    first + second: "stopped at the total score",
                ]),
            hints: "Find each group's total. The first is \(sizes[0]) × \(low).",
            "Add the totals, and divide by the number of children.",
            steps: "\(sizes[0]) × \(low) = \(first)", "\(sizes[1]) × \(high) = \(second)", "\(adding: [first, second])",
            "\(first + second) ÷ \(all) = \((first + second) / all)")
    }

    private static func fromTable(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (low, counts) = (dice.roll(4...14), dice.numbers(4, in: 1...8))
        let totals = (0..<4).map { (row: Int) in counts[row] * (low + row) }
        let (total, all) = (totals.total, counts.total)
        let right = (total * 10).over(all) * 100
        return right % 1_000 == 0
            ? nil
            : MathsProblem(
                "from-a-table", asks: "The table shows how many children got each mark in a test.",
                "What is the mean mark?",
                table: [["Mark", "Children"]] + (0..<4).map { [String(low + $0), String(counts[$0])] },
                answer: .number(
                    right, as: .decimal(""), near: .by(100),
                    slips: [
                        low * 1_000 + 1_500: "found the mean of the four marks, and ignored how many got each",
                        all * 250: "found the mean of the Children column",
                        total * 250: "divided by the four rows, not by the number of children",
                    ]),
                hints: "The first row is worth \(counts[0]) × \(low) marks. Do the same for each row.",
                "Divide the total marks by the total number of children.",
                steps: "Marks in each row: \(adding: totals)", "Children: \(adding: counts)",
                "\(total) ÷ \(all) = \(decimal: right)")
    }

    private static func threeClues(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let values = dice.numbers(3, in: 4...32).sorted()
        let (total, range, rest) = (values.total, values[2] - values[0], values[0] + values[2])
        return total % 3 != 0 || rest == 2 * values[1]
            ? nil
            : MathsProblem(
                "three-clues",
                asks: "Three numbers have a mean of \(total / 3), a median of \(values[1]) and a range of \(range).",
                "What is the largest of them?",
                answer: .number(
                    values[2],
                    slips: [
                        values[0]: "found the smallest", values[1] + range: "added the range to the median",
                        rest: "stopped at the total of the smallest and the largest",
                    ]),
                hints: "Use the mean to find their total, then take away the middle number.",
                "The other two differ by \(range). Add that to their total, and halve.",
                steps: "The total is 3 × \(total / 3) = \(total)", "The other two: \(total) − \(values[1]) = \(rest)",
                "The largest: (\(rest) + \(range)) ÷ 2 = \(values[2])")
    }
}
