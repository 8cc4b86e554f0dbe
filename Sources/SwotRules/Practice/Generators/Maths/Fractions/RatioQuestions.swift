enum RatioQuestions {
    static let generator = Generator(
        maths: "ratio", title: "Ratio and proportion",
        tip: "Find what one part is worth. Then multiply by the number of parts you need.",
        easy: [forEvery, simplify], medium: [share, recipe, map],
        hard: [fromDifference, share, recipe, linked, workers, newRatio])

    private static func parts(_ dice: inout Dice) -> (small: Int, large: Int) {
        let ratio = dice.fraction(over: 3, 4, 5, 7)
        return (ratio.top, ratio.bottom)
    }

    private static func forEvery(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((red, blue), times) = (parts(&dice), dice.roll(3...9))
        let (reds, blues) = (red * times, blue * times)
        return MathsProblem(
            "for-every",
            asks: "A necklace has \(red, counting: "red bead") for every \(blue) blue beads. It has \(reds) red beads.",
            "How many blue beads does it have?",
            answer: .number(
                blues, near: .table(blue),
                slips: [
                    reds + blue - red: "added instead of multiplying", reds + blues: "counted all the beads",
                    reds * blue: "forgotten to divide by \(red)", times: "stopped at the number of groups",
                ]),
            hints: "Split the \(reds) red beads into groups of \(red).", "Each group goes with \(blue) blue beads.",
            steps: "Groups: \(reds) ÷ \(red) = \(times)", "\(times) × \(blue) = \(blues)")
    }

    private static func simplify(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (pair, times) = (dice.numbers(2, in: 2...9), dice.roll(2...8))
        let (a, b) = (pair[0], pair[1])
        guard MathsFraction.commonFactor(a, b) == 1 else { return nil }
        let other = dice.pick((2...9).filter { $0 != a && $0 != b })
        guard MathsFraction.commonFactor(other, a * b) == 1 else { return nil }
        let wrong: [(MathsText, MathsText)] = [(b, a), (a, other), (other, a), (b, other), (other, b)].map {
            (
                "\($0) : \($1)",
                $0 == b && $1 == a
                    ? "This is sheep to goats. The order matters."
                    : "Check by multiplying both parts by \(times). That makes \($0 * times) goats and \($1 * times) sheep."
            )
        }
        return MathsProblem(
            "simplify", asks: "A farm has \(a * times) goats and \(b * times) sheep.",
            "What is the ratio of goats to sheep in its simplest form?", answer: .text("\(a) : \(b)", wrong: wrong),
            hints: "Goats come first, so start with \(a * times) : \(b * times).",
            "Divide both by the largest number that goes into them.",
            steps: "Goats come first: \(a * times) : \(b * times)", "Divide both by \(times) to get \(a) : \(b).")
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let parts = dice.pick(level == .hard ? 3 : 2, from: [2, 3, 5, 7, dice.pick([1, 4])])
        let (names, one) = (dice.pick(parts.count, from: MathsCast.children), dice.roll(4...15))
        let (count, asked) = (parts.total, dice.roll(0...parts.count - 1))
        let (total, right) = (count * one, parts[asked] * one)
        let slips: Slips<Int> = [
            one: "stopped at one part", total.over(parts.count): "shared the money equally",
            parts[asked] > 1 ? total.over(parts[asked]) : 0: "divided the total by \(parts[asked])",
        ]
        return parts.reduce(0, MathsFraction.commonFactor) > 1
            ? nil
            : MathsProblem(
                "share", asks: "\(inProse: names) share £\(total) in the ratio \(numbers: parts, between: " : ").",
                "How much does \(names[asked]) get?",
                answer: .number(
                    right, as: .pounds, near: .by(parts[asked], "slipped in finding one part"),
                    slips: slips.and(parts.map { $0 * one }, "found someone else's share")),
                hints: "Add \(numbers: parts, between: " + ") to see how many parts there are.",
                "Divide £\(total) to find one part. How many parts does \(names[asked]) get?",
                steps: "Parts: \(adding: parts)", "One part is £\(total) ÷ \(count) = £\(one)",
                "\(names[asked]) gets \(parts[asked]) × £\(one) = £\(right)")
    }

    private static func recipe(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (serves, each) = (dice.pick([4, 6, 8]), dice.roll(4...15) * 5)
        let wanted = level == .hard ? dice.pick([5, 7, 9, 11, 14, 15]) : serves / 2 * dice.pick([3, 4, 5, 6])
        let (given, right) = (serves * each, wanted * each)
        return MathsProblem(
            "recipe",
            asks: "A recipe for \(serves) people uses \(given) g of \(dice.pick(["flour", "rice", "pasta", "oats"])).",
            "How much is needed for \(wanted) people?",
            answer: .number(
                right, as: .unit(" g"), near: .by(wanted * 5, "slipped in finding the amount for one"),
                slips: [
                    given * wanted: "treated \(given) g as the amount for one person",
                    each: "stopped at the amount for one person",
                    abs(right - given): "found only the change in the amount",
                ]),
            hints: "Divide \(given) g by \(serves) to find the amount for one person.", "Multiply that by \(wanted).",
            steps: "For 1 person: \(given) ÷ \(serves) = \(each) g", "For \(wanted): \(each) × \(wanted) = \(right) g")
    }

    private static func map(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, whole) = (dice.pick([4, 6, 8, 12, 20]), dice.roll(2...9))
        let (half, right) = (scale / 2, scale * whole + scale / 2)
        return MathsProblem(
            "map-scale", asks: "On a map, 1 cm stands for \(scale) km. Two towns are \(whole).5 cm apart on the map.",
            "How far apart are they really?",
            answer: .number(
                right, as: .unit(" km"), near: .table(scale),
                slips: [
                    right - half: "left out the half centimetre",
                    right + half: "counted the half as a whole centimetre", right * 10: "ignored the decimal point",
                ]),
            hints: "How far do \(whole) whole centimetres stand for?",
            "The extra half centimetre is half of \(scale) km.",
            steps: "\(whole) × \(scale) = \(right - half)", "Half of \(scale) is \(half).",
            "\(adding: [right - half, half]) km")
    }

    private static func fromDifference(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((small, large), one) = (parts(&dice), dice.roll(4...14))
        let (gap, count) = (large - small, large + small)
        return gap < 2
            ? nil
            : MathsProblem(
                "from-a-difference",
                asks:
                    "The ratio of adults to children at a fair is \(small) : \(large). There are \(gap * one) more children than adults.",
                "How many people are there altogether?",
                answer: .number(
                    count * one, near: .table(count),
                    slips: [
                        large * one: "counted only the children", small * one: "counted only the adults",
                        gap * one * count: "treated \(gap * one) as one part",
                    ]),
                hints: "How many more parts are children than adults?",
                "Those parts are the \(gap * one). Find one part, then all of them.",
                steps: "The difference is \(large) − \(small) = \(gap) parts.",
                "One part is \(gap * one) ÷ \(gap) = \(one)", "All \(count) parts: \(count) × \(one) = \(count * one)")
    }

    private static func linked(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((a, b), (c, d), times) = (parts(&dice), parts(&dice), dice.roll(2...5))
        let (red, blue, green) = (a * c * times, b * c * times, b * d * times)
        return b == c || a == 1 || c == 1
            ? nil
            : MathsProblem(
                "linked-ratios",
                asks:
                    "In a jar, the ratio of red to blue beads is \(a) : \(b), and the ratio of blue to green is \(c) : \(d).",
                "There are \(red) red beads.", "How many are green?",
                answer: .number(
                    green, near: .table(d),
                    slips: [
                        blue: "stopped at the blue beads",
                        red / a * d: "treated the parts of both ratios as the same size",
                        red + blue + green: "counted all the beads",
                    ]),
                hints: "Use \(a) : \(b) to find the blue beads first.",
                "Start afresh with \(c) : \(d). Its parts are a different size.",
                steps: "Blue: \(red) ÷ \(a) × \(b) = \(blue)", "Green: \(blue) ÷ \(c) × \(d) = \(green)")
    }

    private static func workers(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (teams, days) = (dice.numbers(2, in: 2...9), dice.roll(6...24))
        let (before, after, work) = (teams[0], teams[1], teams[0] * days)
        return work % after != 0
            ? nil
            : MathsProblem(
                "inverse-proportion", asks: "A sack of oats feeds \(before) ponies for \(days) days.",
                "For how many days would it feed \(after) ponies?",
                answer: .number(
                    work / after,
                    slips: [
                        (days * after).over(before): "scaled the days the same way as the ponies",
                        days + before - after: "changed it by a day for each pony",
                        work: "stopped at the days for one pony",
                    ]),
                hints: "Would it last longer or less long for \(after) ponies?",
                "One pony would have \(before) times as long. Share that time out.",
                steps: "For 1 pony: \(days) × \(before) = \(work) days",
                "For \(after): \(work) ÷ \(after) = \(work / after) days")
    }

    private static func newRatio(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((a, b), one, more) = (parts(&dice), dice.roll(3...12), dice.roll(2...4))
        let (total, right) = ((a + b) * one, more * one)
        return MathsFraction.commonFactor(a, b + more) > 1
            ? nil
            : MathsProblem(
                "change-a-ratio", asks: "\(total) litres of paint are blue and white in the ratio \(a) : \(b).",
                "White is added to make the ratio \(a) : \(b + more).", "How much white is added?",
                answer: .number(
                    right, as: .unit(" litres"), near: .table(more),
                    slips: [
                        (b + more) * one: "found all the white in the new mix",
                        b * one: "found the white that was there at first", more: "given the number of extra parts",
                    ]),
                hints: "Share \(total) litres between \(a) + \(b) parts.",
                "The blue does not change, so a part stays the same size. How many parts are added?",
                steps: "One part is \(total) ÷ \(a + b) = \(one)", "Extra parts: \(b + more) − \(b) = \(more)",
                "\(more) × \(one) = \(right) litres")
    }
}
