enum RatioQuestions {
    static let generator = Generator(
        maths: "ratio", title: "Ratio and proportion",
        tip: "Find what one part is worth. Then multiply by the number of parts you need.",
        easy: [forEvery, simplify], medium: [share, recipe, map], hard: [fromDifference, shareThreeWays, recipe])

    private static func parts(_ dice: inout Dice) -> (small: Int, large: Int) {
        let ratio = MathsFraction(over: [3, 4, 5, 7], dice: &dice)
        return (ratio.top, ratio.bottom)
    }

    private static func forEvery(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((red, blue), times) = (parts(&dice), dice.roll(3...9))
        let (reds, blues) = (red * times, blue * times)
        return MathsProblem(
            "A necklace has \(red, counting: "red bead") for every \(blue) blue beads. It has \(reds) red beads.\n"
                + "How many blue beads does it have?",
            .number(blues, slips: dice.shuffled([reds + blue - red, reds + blues, reds * blue]), near: blue),
            steps: ["\(reds) ÷ \(red) = \(times), so there are \(times) groups.", "\(times) × \(blue) = \(blues)"])
    }

    private static func simplify(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((a, b), times) = (parts(&dice), dice.roll(2...8))
        let slips = [(b, a), (a, a + b), (a + b, a), (b, a + b), (a + 1, b), (a, b + 1), (b - a, b), (b + 1, a)]
        let wrong = dice.shuffled(slips).map { MathsFraction($0, $1) }.map { "\($0.top) : \($0.bottom)" }
        return MathsProblem(
            "A farm has \(a * times) goats and \(b * times) sheep.\n"
                + "What is the ratio of goats to sheep in its simplest form?", .text("\(a) : \(b)", wrong: wrong),
            steps: ["Goats come first: \(a * times) : \(b * times)", "Divide both by \(times) to get \(a) : \(b)."])
    }

    private static func share(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (small, large) = parts(&dice)
        return sharing(dice.shuffled([small, large]), &dice)
    }

    private static func shareThreeWays(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        sharing(dice.pick(3, from: [1, 2, 3, 4, 5, 7]), &dice)
    }

    private static func sharing(_ parts: [Int], _ dice: inout Dice) -> MathsProblem {
        let (names, one) = (dice.pick(parts.count, from: MathsCast.children), dice.roll(4...15))
        let (count, asked) = (parts.reduce(0, +), dice.roll(0...parts.count - 1))
        let right = parts[asked] * one
        return MathsProblem(
            "\(inProse: names) share £\(count * one) in the ratio \(numbers: parts, between: " : ").\n"
                + "How much does \(names[asked]) get?",
            .number(right, slips: parts.map { $0 * one } + [one], near: max(2, parts[asked]), format: .pounds),
            steps: [
                "There are \(numbers: parts, between: " + ") = \(count) parts.",
                "One part is £\(count * one) ÷ \(count) = £\(one)",
                "\(names[asked]) gets \(parts[asked]) × £\(one) = £\(right)",
            ])
    }

    private static func recipe(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (serves, each) = (dice.pick([4, 6, 8]), dice.roll(4...15) * 5)
        let wanted = level == .hard ? dice.pick([3, 5, 7, 9, 10, 14, 15]) : serves / 2 * dice.pick([3, 4, 5, 6])
        let (given, right) = (serves * each, wanted * each)
        return MathsProblem(
            "A recipe for \(serves) people uses \(given) g of \(dice.pick(["flour", "rice", "pasta", "oats"])).\n"
                + "How much is needed for \(wanted) people?",
            .number(
                right, slips: dice.shuffled([given * wanted, given * 2, abs(right - given)]), near: each,
                format: .unit(" g")),
            steps: [
                "For 1 person: \(given) ÷ \(serves) = \(each) g",
                "For \(wanted): \(each) × \(wanted) = \(grouped: right) g",
            ])
    }

    private static func map(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, length) = (dice.pick([4, 6, 8, 12, 20]), dice.roll(2...9) * 1_000 + 500)
        let right = scale * length / 1_000
        return MathsProblem(
            "On a map, 1 cm stands for \(scale) km. Two towns are \(thousandths: length) cm apart on the map.\n"
                + "How far apart are they really?",
            .number(
                right, slips: dice.shuffled([right - scale / 2, right * 10]), near: scale / 2, format: .unit(" km")),
            steps: ["Each centimetre is \(scale) km.", "\(thousandths: length) × \(scale) = \(right) km"])
    }

    private static func fromDifference(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((small, large), one) = (parts(&dice), dice.roll(4...14))
        let (gap, count) = (large - small, large + small)
        guard gap > 1 else { return nil }
        return MathsProblem(
            "The ratio of adults to children at a fair is \(small) : \(large). "
                + "There are \(gap * one) more children than adults.\nHow many people are there altogether?",
            .number(count * one, slips: dice.shuffled([large * one, small * one, gap * one * count]), near: count),
            steps: [
                "The difference is \(large) − \(small) = \(gap) parts.", "One part is \(gap * one) ÷ \(gap) = \(one)",
                "Altogether there are \(count) parts: \(count) × \(one) = \(count * one)",
            ])
    }
}
