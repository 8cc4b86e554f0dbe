enum AverageQuestions {
    static let generator = Generator(
        maths: "averages", title: "Averages",
        tip: "Mean: add up, then divide by how many. Median: the middle one in order. Mode: the most common. "
            + "Range: largest minus smallest.",
        easy: [mean, mode, range], medium: [mean, median], hard: [missingScore, newMean])

    private static func opening(_ values: [Int], _ dice: inout Dice) -> String {
        let name = dice.pick(MathsCast.children)
        let subject = dice.pick([
            "\(name)'s scores in some games", "the numbers of pages that \(name) read each day",
            "the numbers of birds that \(name) saw each day",
        ])
        return "Here are \(subject).\n\(numbers: values)\n"
    }

    private static func mean(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let count = level == .easy ? dice.roll(3...4) : dice.roll(5...6)
        var values = (0..<count).map { _ in dice.roll(level == .easy ? 2...14 : 8...36) }
        values[0] += (count - values.reduce(0, +) % count) % count
        let (total, sorted) = (values.reduce(0, +), values.sorted())
        return MathsProblem(
            opening(values, &dice) + "What is the **mean**?",
            .number(total / count, slips: dice.shuffled([total, sorted[count / 2], sorted[count - 1] - sorted[0]])),
            steps: ["\(numbers: values, between: " + ") = \(total)", "\(total) ÷ \(count) = \(total / count)"])
    }

    private static func mode(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let kinds = dice.pick(5, from: Array(2...15))
        return MathsProblem(
            opening(dice.shuffled(kinds + [kinds[0], kinds[0], kinds[1]]), &dice) + "What is the **mode**?",
            MathsProblem.pick(kinds[0], among: kinds),
            steps: ["The mode is the most common number.", "\(kinds[0]) appears three times, more than any other."])
    }

    private static func range(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let values = dice.pick(5, from: Array(3...25))
        let sorted = values.sorted()
        let (low, high) = (sorted[0], sorted[4])
        return MathsProblem(
            opening(values, &dice) + "What is the **range**?",
            .number(high - low, slips: dice.shuffled([high, abs(values[4] - values[0]), sorted[2], high + low])),
            steps: ["The largest is \(high) and the smallest is \(low).", "\(high) − \(low) = \(high - low)"])
    }

    private static func median(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let values = dice.pick(7, from: Array(8...40))
        let sorted = values.sorted()
        guard values[3] != sorted[3] else { return nil }
        return MathsProblem(
            opening(values, &dice) + "What is the **median**?", .number(sorted[3], slips: [values[3]] + values),
            steps: ["Put them in order: \(numbers: sorted)", "The middle one is \(sorted[3])."])
    }

    private static func missingScore(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (mean, count) = (dice.roll(12...25), dice.roll(4...5))
        let known = (1..<count).map { _ in mean + dice.roll(-7...7) }
        let (sum, total) = (known.reduce(0, +), mean * count)
        guard total - sum != mean, total - sum > 4 else { return nil }
        return MathsProblem(
            "The mean of \(count) scores is \(mean). All but one of the scores are shown here.\n\(numbers: known)\n"
                + "What is the missing score?",
            .number(total - sum, slips: [mean, sum / (count - 1), 2 * mean - total + sum]),
            steps: [
                "The scores add up to \(count) × \(mean) = \(total)", "\(numbers: known, between: " + ") = \(sum)",
                "\(total) − \(sum) = \(total - sum)",
            ])
    }

    private static func newMean(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, mean, rise) = (dice.roll(3...6), dice.roll(12...24), dice.pick([-1, 1, 2, 3]))
        let (before, after) = (count * mean, (count + 1) * (mean + rise))
        return MathsProblem(
            "After \(count) games, \(dice.pick(MathsCast.children))'s mean score is \(mean). "
                + "The score in the next game is \(after - before).\nWhat is the mean score now?",
            .number(mean + rise, slips: dice.shuffled([(mean + after - before) / 2, mean, after / count])),
            steps: [
                "The old total is \(count) × \(mean) = \(before)",
                "The new total is \(before) + \(after - before) = \(after)",
                "\(after) ÷ \(count + 1) = \(mean + rise)",
            ])
    }
}
