enum AlgebraQuestions {
    static let generator = Generator(
        maths: "algebra", title: "Algebra",
        tip: "A letter stands for a number, and 3n means 3 × n. To solve an equation, undo each step on both sides.",
        easy: [oneStep, substitute], medium: [twoSteps, substitute, expression],
        hard: [bothSides, bracket, twoUnknowns])

    /// Letters that are hard to mistake for a digit, a unit, a times sign or each other.
    private static let letters = ["n", "y", "a"]

    private static func equation(_ text: String, _ letter: String, _ value: Int, slips: [Int], steps: [String])
        -> MathsProblem
    {
        MathsProblem("\(text)\nWhat is the value of \(letter)?", .number(value, slips: slips), steps: steps)
    }

    private static func oneStep(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, a) = (dice.pick(letters), dice.roll(5...12), dice.roll(3...9))
        if dice.oneIn(2) {
            return equation(
                "\(a)\(n) = \(a * value)", n, value, slips: dice.shuffled([a * value - a, a, value - 1]),
                steps: ["\(a)\(n) means \(a) × \(n), so divide by \(a).", "\(a * value) ÷ \(a) = \(value)"])
        }
        let (start, (sign, mark)) = (dice.roll(15...45), dice.pick([(1, "+"), (-1, "−")]))
        let end = start + sign * value
        return equation(
            "\(n) \(mark) \(value) = \(end)", n, start, slips: [end + sign * value, end],
            steps: [
                sign > 0 ? "Take \(value) from both sides." : "Add \(value) to both sides.",
                "\(end) \(sign > 0 ? "−" : "+") \(value) = \(start)",
            ])
    }

    private static func twoSteps(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, a, b) = (dice.pick(letters), dice.roll(5...14), dice.roll(3...9), dice.roll(2...14))
        let (sign, mark) = dice.pick([(1, "+"), (-1, "−")])
        let end = a * value + sign * b
        return equation(
            "\(a)\(n) \(mark) \(b) = \(end)", n, value,
            slips: dice.shuffled([a * value, (end + sign * b) / a, value - 1]),
            steps: [
                "\(a)\(n) = \(end) \(sign > 0 ? "−" : "+") \(b) = \(a * value)",
                "\(n) = \(a * value) ÷ \(a) = \(value)",
            ])
    }

    private static func bothSides(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, c, gap) = (dice.pick(letters), dice.roll(5...14), dice.roll(2...5), dice.roll(2...5))
        let b = dice.roll(2...gap * value - 2)
        let d = gap * value - b
        return equation(
            "\(c + gap)\(n) − \(b) = \(c)\(n) + \(d)", n, value, slips: dice.shuffled([abs(d - b) / gap, b + d]),
            steps: [
                "Take \(c)\(n) from both sides: \(gap)\(n) − \(b) = \(d)",
                "Add \(b) to both sides: \(gap)\(n) = \(b + d)",
                "\(n) = \(b + d) ÷ \(gap) = \(value)",
            ])
    }

    private static func bracket(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, a, b) = (dice.pick(letters), dice.roll(5...12), dice.roll(3...7), dice.roll(1...9))
        let inside = 2 * value + b
        return equation(
            "\(a)(2\(n) + \(b)) = \(a * inside)", n, value,
            slips: dice.shuffled([2 * value, inside, value + b, value - 1]),
            steps: [
                "Divide by \(a): 2\(n) + \(b) = \(inside)", "Take away \(b): 2\(n) = \(2 * value)",
                "So \(n) = \(value).",
            ])
    }

    private static func substitute(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (a, n, b, y) = (dice.roll(3...9), dice.roll(4...9), dice.roll(2...9), dice.roll(2...6))
        if level == .easy {
            return MathsProblem(
                "If n = \(n), what is \(a)n + \(b)?",
                .number(a * n + b, slips: dice.shuffled([a * 10 + n + b, a + n + b, a * (n + b)])),
                steps: ["\(a)n = \(a) × \(n) = \(a * n)", "\(a * n) + \(b) = \(a * n + b)"])
        }
        let (first, second) = (a * n, b * y)
        return MathsProblem(
            "If n = \(n) and y = \(y), what is \(a)n − \(b)y?",
            .number(first - second, slips: dice.shuffled([first + second, a * y - b * n, a + n - b - y, first - b])),
            steps: [
                "\(a)n = \(a) × \(n) = \(first)", "\(b)y = \(b) × \(y) = \(second)",
                "\(first) − \(second) = \(first - second)",
            ])
    }

    private static func expression(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let prices = dice.pick(2, from: Array(2...9))
        let (fee, rate) = (prices[0], prices[1])
        let wrong = [
            "\(fee)n + \(rate)", "\(fee + rate)n", "\(rate)n − \(fee)", "\(fee)n − \(rate)", "\(rate)(n + \(fee))",
            "\(fee)(n + \(rate))",
        ]
        return MathsProblem(
            "Hiring a \(dice.pick(["bike", "canoe", "pedal boat"])) costs £\(fee), plus £\(rate) for each hour.\n"
                + "Which shows the cost in pounds for n hours?",
            .text("\(rate)n + \(fee)", wrong: dice.shuffled(wrong)),
            steps: ["n hours cost \(rate) × n, which is \(rate)n.", "The £\(fee) is paid only once: \(rate)n + \(fee)"])
    }

    private static func twoUnknowns(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (child, extra) = (dice.roll(3...9), dice.roll(2...3))
        let adult = child + dice.roll(2...8)
        let (pair, group) = (adult + child, adult + child * (extra + 1))
        return MathsProblem(
            "Tickets for 1 adult and 1 child cost £\(pair). Tickets for 1 adult and \(extra + 1) children cost "
                + "£\(group).\nHow much is an adult ticket?",
            .number(adult, slips: dice.shuffled([child, group - pair, pair - 1]), format: .pounds),
            steps: [
                "The \(extra) extra children cost £\(group) − £\(pair) = £\(group - pair)",
                "One child costs £\(group - pair) ÷ \(extra) = £\(child)",
                "An adult costs £\(pair) − £\(child) = £\(adult)",
            ])
    }
}
