enum AlgebraQuestions {
    static let generator = Generator(
        maths: "algebra", title: "Algebra",
        tip: "A letter stands for a number, and 3n means 3 × n. To solve an equation, undo each step on both sides.",
        easy: [oneStep, substitute], medium: [twoSteps, substituteTwo, expression],
        hard: [bothSides, bracket, twoUnknowns, formula, sides, simplify])

    /// Letters that are hard to mistake for a digit, a unit, a times sign, a word or each other.
    private static let letters = ["n", "y", "w"]

    private static func oneStep(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, a) = (dice.pick(letters), dice.roll(5...12), dice.roll(3...9))
        if dice.oneIn(2) {
            return MathsProblem(
                "undo-multiplying", asks: "\(a)\(n) = \(a * value)", "What is the value of \(n)?",
                answer: .number(
                    value, near: .by(1, "slipped in the \(a) times table"),
                    slips: [
                        a * value - a: "subtracted \(a) instead of dividing",
                        a * value * a: "multiplied instead of dividing",
                    ]),
                hints: "\(a)\(n) means \(a) × \(n).", "How many \(a)s make \(a * value)?",
                steps: "\(a)\(n) means \(a) × \(n), so divide by \(a).", "\(a * value) ÷ \(a) = \(value)")
        }
        let (start, change) = (dice.roll(15...45), value * dice.sign())
        let end = start + change
        return MathsProblem(
            "undo-adding", asks: "\(n) \(signed: change) = \(end)", "What is the value of \(n)?",
            answer: .number(
                start,
                slips: [
                    end + change: "done the calculation that is shown, instead of undoing it",
                    start + 10: "gained a ten in the working", start - 10: "lost a ten in the working",
                ]),
            hints: "Is \(n) more or less than \(end)?", "Do the opposite of \(signed: change) to both sides.",
            steps: change > 0 ? "Take \(value) from both sides." : "Add \(value) to both sides.",
            "\(end) \(signed: -change) = \(start)")
    }

    private static func twoSteps(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, a, b) = (
            dice.pick(letters), dice.roll(5...14), dice.roll(3...9), dice.roll(2...14) * dice.sign()
        )
        let (product, end) = (a * value, a * value + b)
        return MathsProblem(
            "two-steps", asks: "\(a)\(n) \(signed: b) = \(end)", "What is the value of \(n)?",
            answer: .number(
                value,
                slips: [
                    product: "stopped at \(a)\(n), without dividing",
                    (end + b).over(a): "done \(signed: b) again instead of undoing it",
                    product - a: "subtracted \(a) instead of dividing",
                ]),
            hints: "Undo the \(signed: b) first.", "That leaves \(a) × \(n), so divide by \(a).",
            steps: "\(a)\(n) is \(end) \(signed: -b) = \(product)", "\(n) is \(product) ÷ \(a) = \(value)")
    }

    private static func substitute(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, n, b) = (dice.roll(3...9), dice.roll(4...9), dice.roll(2...9))
        let product = a * n
        return MathsProblem(
            "substitute", asks: "If n = \(n), what is \(a)n + \(b)?",
            answer: .number(
                product + b,
                slips: [
                    a * 10 + n + b: "read \(a)n as \(a)\(n)", a + n + b: "read \(a)n as \(a) + n",
                    a * (n + b): "added before multiplying",
                ]),
            hints: "\(a)n means \(a) × n.", "Put \(n) in place of n. Multiply before you add.",
            steps: "\(a)n is \(a) × \(n) = \(product)", "\(adding: [product, b])")
    }

    private static func substituteTwo(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, n, b, y) = (dice.roll(4...9), dice.roll(5...9), dice.roll(2...9), dice.roll(2...4))
        let (first, second) = (a * n, b * y)
        return MathsProblem(
            "substitute", asks: "If n = \(n) and y = \(y), what is \(a)n − \(b)y?",
            answer: .number(
                first - second,
                slips: [
                    first + second: "added instead of subtracting", a + n - b - y: "added each number to its letter",
                    first - b: "left out the y",
                ]),
            hints: "\(a)n means \(a) × \(n).", "Work out \(b)y in the same way, then subtract.",
            steps: "\(a)n is \(a) × \(n) = \(first)", "\(b)y is \(b) × \(y) = \(second)",
            "\(first) − \(second) = \(first - second)")
    }

    private static func expression(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let prices = dice.numbers(2, in: 2...9)
        let (fee, rate, sign) = (prices[0], prices[1], dice.sign())
        return MathsProblem(
            "write-an-expression",
            asks: "Hiring a \(dice.pick(["bike", "canoe", "pedal boat"])) costs £\(rate) for each hour.",
            sign > 0 ? "There is also a booking fee of £\(fee)." : "A voucher takes £\(fee) off the total.",
            "Which shows the cost in pounds for n hours?",
            answer: .mixing(
                rate, slips: [fee: "multiplied the hours by £\(fee)"], with: sign * fee,
                slips: [
                    -sign * fee: "mixed up adding and taking off",
                    sign * rate: "used the £\(rate) as the single amount",
                    -sign * rate: "used the £\(rate) as the single amount, with the wrong sign",
                ]
            ) { "\($0)n \(signed: $1)" },
            hints: "Which amount is paid again for every hour? Multiply that by n.",
            "The £\(fee) counts only once. Does it raise the cost or lower it?",
            steps: "n hours cost \(rate) × n, which is \(rate)n.",
            "The £\(fee) counts only once: \(rate)n \(signed: sign * fee)")
    }

    private static func bothSides(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, c, gap) = (dice.pick(letters), dice.roll(5...14), dice.roll(2...5), dice.roll(2...5))
        let (total, b) = (gap * value, dice.roll(2...gap * value - 2))
        let d = total - b
        return MathsProblem(
            "both-sides", asks: "\(c + gap)\(n) − \(b) = \(c)\(n) + \(d)", "What is the value of \(n)?",
            answer: .number(
                value,
                slips: [
                    abs(d - b).over(gap): "subtracted \(b) instead of adding it",
                    total: "stopped at \(gap)\(n), without dividing",
                    total.over(gap + 2 * c): "added the \(n) terms instead of subtracting",
                ]),
            hints: "Take \(c)\(n) from both sides, so that \(n) is on one side only.",
            "Add \(b) to both sides, then divide.",
            steps: "Take \(c)\(n) from both sides: \(gap)\(n) − \(b) = \(d)",
            "Add \(b) to both sides: \(gap)\(n) = \(total)", "\(n) is \(total) ÷ \(gap) = \(value)")
    }

    private static func bracket(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, value, a, b) = (dice.pick(letters), dice.roll(5...14), dice.roll(3...7), dice.roll(2...9) * dice.sign())
        let inside = 2 * value + b
        return MathsProblem(
            "bracket", asks: "\(a)(2\(n) \(signed: b)) = \(a * inside)", "What is the value of \(n)?",
            answer: .number(
                value,
                slips: [
                    2 * value: "stopped at 2\(n), without halving", inside: "stopped at the value of the bracket",
                    value + b: "done \(signed: b) again instead of undoing it",
                ]),
            hints: "Divide both sides by \(a) to find what the bracket is worth.",
            "Undo the \(signed: b), and then halve.",
            steps: "Divide by \(a): 2\(n) \(signed: b) = \(inside)", "2\(n) is \(inside) \(signed: -b) = \(2 * value)",
            "\(n) is \(2 * value) ÷ 2 = \(value)")
    }

    private static func twoUnknowns(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (child, extra) = (dice.roll(3...9), dice.roll(2...4))
        let adult = child + dice.roll(2...8)
        let (pair, more) = (adult + child, child * extra)
        return MathsProblem(
            "two-unknowns", asks: "Tickets for 1 adult and 1 child cost £\(pair).",
            "Tickets for 1 adult and \(extra + 1) children cost £\(pair + more).", "How much is an adult ticket?",
            answer: .number(
                adult, as: .pounds,
                slips: [
                    child: "found the price for a child", more: "stopped at the difference between the totals",
                    pair.over(2): "given both tickets the same price",
                ]),
            hints: "What makes the second total larger than £\(pair)?",
            "Find the price for one child, then go back to the first total.",
            steps: "The \(extra) extra children: £\(pair + more) − £\(pair) = £\(more)",
            "One child: £\(more) ÷ \(extra) = £\(child)", "An adult: £\(pair) − £\(child) = £\(adult)")
    }

    private static func formula(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (rate, fee, days) = (dice.roll(12...35), dice.roll(3...12) * 5, dice.roll(5...14))
        let (hire, cost) = (rate * days, rate * days + fee)
        return MathsProblem(
            "reverse-a-formula", asks: "The cost in pounds of hiring a van for d days is \(rate)d + \(fee).",
            "A family pays £\(cost).", "For how many days do they hire it?",
            answer: .number(
                days,
                slips: [
                    hire: "stopped at \(rate)d, without dividing",
                    cost.over(rate + fee): "charged the £\(fee) every day",
                    cost.over(rate): "forgotten to take off the £\(fee)",
                ]),
            hints: "Write it as an equation: \(rate)d + \(fee) = \(cost).", "Take off the \(fee), then divide.",
            steps: "\(rate)d is \(cost) − \(fee) = \(hire)", "d is \(hire) ÷ \(rate) = \(days)")
    }

    private static func sides(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (n, extra, times) = (dice.roll(5...15), dice.roll(2...9), dice.roll(2...3))
        let (lots, right) = (2 * times + 1, times * n + extra)
        let total = lots * n + extra
        return extra >= n
            ? nil
            : MathsProblem(
                "form-an-equation",
                asks: "The sides of a triangle, in centimetres, are n, \(times)n and \(times)n + \(extra).",
                "Its perimeter is \(total) cm.", "How long is the longest side?",
                answer: .number(
                    right, as: .unit(" cm"), near: .table(times),
                    slips: [
                        n: "stopped at the value of n", times * n: "forgotten to add the \(extra)",
                        times * (n + extra): "added the \(extra) before multiplying",
                    ]),
                hints: "Add the three sides. How many lots of n are there?",
                "That total equals \(total). Find n, then the longest side.",
                steps: "The sides add up to \(lots)n + \(extra).", "\(total) − \(extra) = \(lots * n)",
                "n is \(lots * n) ÷ \(lots) = \(n)", "\(times) × \(n) + \(extra) = \(right) cm")
    }

    private static func simplify(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, c, d) = (dice.roll(4...7), dice.roll(2...6), dice.roll(2...3), dice.roll(2...7))
        let (lots, ones) = (a + c, a * b - d)
        return b == d || ones == d
            ? nil
            : MathsProblem(
                "simplify", asks: "Which is the same as this?", "\(a)(n + \(b)) + \(c)n − \(d)",
                answer: .mixing(
                    lots, slips: [a - c: "subtracted the \(c)n", a * c: "multiplied the n terms together"], with: ones,
                    slips: [
                        b - d: "not multiplied the \(b) by \(a)", a * b + d: "added the \(d)",
                        a * b - 2 * d: "taken the \(d) away twice",
                    ]
                ) { "\($0 == 1 ? "" : String($0))n \(signed: $1)" },
                hints: "Multiply both things in the bracket by \(a).",
                "Collect the n terms, and then collect the plain numbers.",
                steps: "The bracket is \(a)n + \(a * b).", "\(a)n + \(c)n is \(lots)n.", "\(a * b) − \(d) = \(ones)",
                "That makes \(lots)n + \(ones).")
    }
}
