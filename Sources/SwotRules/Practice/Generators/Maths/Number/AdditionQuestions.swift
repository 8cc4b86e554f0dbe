enum AdditionQuestions {
    static let generator = Generator(
        maths: "addition-subtraction", title: "Adding and subtracting",
        tip: "Line up the columns and start with the ones. Check a subtraction by adding back.",
        easy: [add, subtract], medium: [add, subtract, missing],
        hard: [upAndDown, balance, thirdPart, fewerThan, evenOut, overlap])

    private static func pair(_ dice: inout Dice, _ level: Difficulty) -> (large: Int, small: Int) {
        let small = dice.roll(level.choose(115...480, 1_150...4_800, 11_500...38_000))
        return (small + dice.roll(level.choose(60...490, 600...4_900, 6_000...29_000)), small)
    }

    /// The result of working each column alone, with nothing carried or exchanged.
    private static func byColumns(_ first: Int, _ second: Int, _ work: (Int, Int) -> Int) -> Int {
        [1, 10, 100, 1_000, 10_000].map { (unit: Int) in work(first / unit % 10, second / unit % 10) % 10 * unit }.total
    }

    private static func working(_ start: Int, _ change: Int) -> MathsText {
        var (total, lines) = (start, [MathsText]())
        for unit in [1_000, 100, 10, 1] {
            let part = change / unit % 10 * unit
            if part != 0 { lines.append("\(total) \(signed: part) = \(total + part)") }
            total += part
        }
        return MathsText(lines: lines)
    }

    private static func add(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (large, small) = pair(&dice, level)
        let (total, isStory) = (large + small, dice.oneIn(2))
        return MathsProblem(
            "add", asks: isStory ? "A zoo has \(large) visitors on Saturday and \(small) on Sunday." : "",
            isStory ? "How many is that altogether?" : "What is \(large) + \(small)?",
            answer: .number(
                total, near: .tens,
                slips: [
                    byColumns(large, small, +): "forgotten to carry", total + 100: "carried an extra hundred",
                    large - small: "subtracted instead of adding",
                ]),
            hints: "Write \(small) under \(large), with the ones lined up.",
            "Start with \(large % 10) + \(small % 10). Carry whenever a column makes ten or more.",
            steps: "Add \(small) one part at a time.", working(large, small))
    }

    private static func subtract(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (large, small) = pair(&dice, level)
        let (left, isStory) = (large - small, dice.oneIn(2))
        let flipped = byColumns(large, small) { abs($0 - $1) }
        return MathsProblem(
            "subtract", asks: isStory ? "A theatre has \(large) tickets and sells \(small) of them." : "",
            isStory ? "How many are left?" : "What is \(large) − \(small)?",
            answer: .number(
                left, near: .tens,
                slips: [
                    flipped: "taken the smaller digit from the larger in every column",
                    left - 100: "exchanged a hundred that you did not need",
                    large + small: "added instead of subtracting",
                ]),
            hints: "Write \(small) under \(large), with the ones lined up.",
            "Start with the ones. If the top digit is too small, exchange from the next column.",
            steps: "Take away \(small) one part at a time.", working(large, -small))
    }

    private static func missing(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let ((large, small), sign) = (pair(&dice, level), dice.sign())
        let right = large - sign * small
        return MathsProblem(
            "missing-number", asks: "Which number goes in the box?", "□ \(signed: sign * small) = \(large)",
            answer: .number(
                right, near: .hundreds,
                slips: [
                    large + sign * small: "done the calculation that is shown, instead of undoing it",
                    right - sign * 10: "lost track of a ten in the columns",
                ]),
            hints: "Is the missing number more or less than \(large)?",
            "Start from \(large), and do the opposite of \(signed: sign * small).",
            steps: sign > 0 ? "Undo the addition by subtracting." : "Undo the subtraction by adding.",
            "\(large) \(signed: -sign * small) = \(right)")
    }

    private static func upAndDown(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (start, gain, loss) = (pair(&dice, level).large, dice.roll(1_200...8_900), dice.roll(1_200...8_900))
        let (peak, end) = (start + gain, start + gain - loss)
        return MathsProblem(
            "up-and-down", asks: "A town has \(start) people. Then \(gain) move in and \(loss) move away.",
            "How many live there now?",
            answer: .number(
                end, near: .hundreds,
                slips: [
                    peak: "forgotten those who moved away", start - loss: "forgotten those who moved in",
                    start - gain + loss: "swapped the adding and the subtracting",
                ]),
            hints: "Deal with one change at a time.", "Add \(gain) to \(start) first. Then take away those who leave.",
            steps: "\(start) + \(gain) = \(peak)", "\(peak) − \(loss) = \(end)")
    }

    private static func balance(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, c) = (dice.roll(2_100...6_900), dice.roll(1_200...4_900), dice.roll(450...1_900))
        return MathsProblem(
            "balance", asks: "Which number goes in the box?", "\(a) + \(b) = □ − \(c)",
            answer: .number(
                a + b + c, near: .hundreds,
                slips: [
                    a + b: "stopped at the total of the left side",
                    a + b - c: "taken \(c) away, instead of adding it back",
                ]),
            hints: "Both sides must be worth the same. Work out \(a) + \(b) first.",
            "The box must be \(c) more than that.",
            steps: "The left side: \(adding: [a, b])", "Undo the subtraction: \(adding: [a + b, c])")
    }

    private static func thirdPart(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let parts = dice.numbers(3, in: 4_200...18_900)
        let (a, b, right, total) = (parts[0], parts[1], parts[2], parts.total)
        return MathsProblem(
            "third-part", asks: "A festival has \(total) visitors in three days.",
            "There are \(a) on Friday and \(b) on Saturday.", "How many come on Sunday?",
            answer: .number(
                right, near: .hundreds,
                slips: [
                    a + b: "stopped at the total for Friday and Saturday",
                    total - a: "taken away only Friday's visitors",
                    right - 1_000: "exchanged a thousand that you did not need",
                ]),
            hints: "Find how many came on the first two days together.",
            "Sunday's visitors are the rest of the \(total).",
            steps: "Friday and Saturday: \(adding: [a, b])", "Sunday: \(total) − \(a + b) = \(right)")
    }

    private static func fewerThan(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((first, second), score, gap) = (dice.twoChildren(), dice.roll(4_200...9_800), dice.roll(650...2_900))
        let (sign, word) = dice.oneIn(2) ? (1, "fewer") : (-1, "more")
        let other = score + sign * gap
        return MathsProblem(
            "compare-and-total", asks: "\(first) scores \(score) points. That is \(gap) \(word) than \(second) scores.",
            "What is their total score?",
            answer: .number(
                score + other, near: .hundreds,
                slips: [score * 2 - sign * gap: "mixed up who scored more", other: "stopped at \(second)'s score"]),
            hints: "Who has the higher score, \(first) or \(second)?",
            "Use the \(gap) to find \(second)'s score. Then add the two scores.",
            steps: "\(second)'s score: \(score) \(signed: sign * gap) = \(other)", "Together: \(adding: [score, other])"
        )
    }

    private static func evenOut(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (small, half) = (dice.roll(1_150...4_800), dice.roll(160...1_400))
        let large = small + 2 * half
        return MathsProblem(
            "even-out", asks: "One library has \(large) books and another has \(small).",
            "How many must be moved so that both have the same number?",
            answer: .number(
                half, near: .tens,
                slips: [
                    2 * half: "moved the whole difference, which only swaps the numbers over",
                    small + half: "found how many each library ends with", half.over(2): "halved the difference twice",
                ]),
            hints: "Find the difference between \(large) and \(small).", "Each book that moves closes the gap by two.",
            steps: "The difference: \(large) − \(small) = \(2 * half)", "Move half of it: \(2 * half) ÷ 2 = \(half)")
    }

    private static func overlap(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let parts = dice.numbers(3, in: 640...2_900)
        let (a, b, c, total) = (parts[0], parts[1], parts[2], parts.total)
        return MathsProblem(
            "overlapping-totals", asks: "Three crates weigh \(total) kg in all.",
            "The first two weigh \(a + b) kg together, and the last two weigh \(b + c) kg.",
            "What does the middle crate weigh?",
            answer: .number(
                b, as: .unit(" kg"), near: .hundreds,
                slips: [
                    a: "found the first crate", c: "found the last crate",
                    abs(a - c): "found the difference between the two pairs",
                ]),
            hints: "Take \(a + b) kg from the total. Which crate is left?",
            "Now use the \(b + c) kg to find the middle one.",
            steps: "The last crate: \(total) − \(a + b) = \(c)", "The middle crate: \(b + c) − \(c) = \(b) kg")
    }
}
