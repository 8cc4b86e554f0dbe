enum OperationOrderQuestions {
    static let generator = Generator(
        maths: "order-of-operations", title: "Order of operations",
        tip: "Do brackets first, then squares, then × and ÷. Do + and − last, from left to right.",
        easy: [productLast, bracketFirst], medium: [quotientInside, twoProducts],
        hard: [squareAndBracket, bracketInside])

    private static func problem(_ sum: String, _ right: Int, slips: [Int], _ dice: inout Dice, steps: [String])
        -> MathsProblem
    {
        MathsProblem(dice.pick(["What is \(sum)?", "Work out \(sum)."]), .number(right, slips: slips), steps: steps)
    }

    private static func productLast(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (b, c, adds) = (dice.roll(2...9), dice.roll(2...6), dice.oneIn(2))
        let a = dice.roll(3...15) + (adds ? 0 : b * c)
        let (sign, signed) = adds ? ("+", b) : ("−", -b)
        let right = a + signed * c
        return problem(
            "\(a) \(sign) \(b) × \(c)", right, slips: [(a + signed) * c, a + signed + c, a - signed * c], &dice,
            steps: ["Multiply first: \(b) × \(c) = \(b * c)", "\(a) \(sign) \(b * c) = \(right)"])
    }

    private static func bracketFirst(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, gap, c) = (dice.roll(3...9), dice.roll(2...9), dice.roll(2...8))
        let b = c + gap
        return problem(
            "\(a) × (\(b) − \(c))", a * gap, slips: [a * b - c, a + gap, a * gap - a, a * (b + c)], &dice,
            steps: ["Brackets first: \(b) − \(c) = \(gap)", "\(a) × \(gap) = \(a * gap)"])
    }

    private static func quotientInside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (c, share, d) = (dice.roll(2...6), dice.roll(2...8), dice.roll(2...9))
        let (a, b) = (c * dice.roll(share + 2...share + 9), c * share)
        let right = a - share + d
        return problem(
            "\(a) − \(b) ÷ \(c) + \(d)", right, slips: [(a - b) / c + d, a - share - d, a + share + d], &dice,
            steps: [
                "Divide first: \(b) ÷ \(c) = \(share)", "Then go from left to right.",
                "\(a) − \(share) + \(d) = \(right)",
            ])
    }

    private static func twoProducts(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, c, d) = (dice.roll(3...9), dice.roll(3...9), dice.roll(2...9), dice.roll(2...6))
        let (left, right) = (a * b, c * d)
        return problem(
            "\(a) × \(b) + \(c) × \(d)", left + right, slips: [(left + c) * d, left + c + d, a * (b + right)], &dice,
            steps: [
                "Multiply first: \(a) × \(b) = \(left) and \(c) × \(d) = \(right)",
                "\(left) + \(right) = \(left + right)",
            ])
    }

    private static func squareAndBracket(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, gap, d) = (dice.roll(6...12), dice.roll(2...5), dice.roll(2...6), dice.roll(2...9))
        let (square, product, c) = (a * a, b * gap, d + gap)
        let slips = [(square - b) * gap, a * 2 - product, square - b * c - d, square + product]
        return problem(
            "\(a)² − \(b) × (\(c) − \(d))", square - product, slips: dice.shuffled(slips), &dice,
            steps: [
                "Brackets first: \(c) − \(d) = \(gap)", "\(a)² = \(square)", "\(b) × \(gap) = \(product)",
                "\(square) − \(product) = \(square - product)",
            ])
    }

    private static func bracketInside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, share, c, d, e) = (
            dice.roll(5...30), dice.roll(3...9), dice.roll(2...6), dice.roll(2...6), dice.roll(2...5)
        )
        let (b, product) = (share * (c + d), share * e)
        return problem(
            "\(a) + \(b) ÷ (\(c) + \(d)) × \(e)", a + product, slips: [(a + share) * e, product, a + share + e], &dice,
            steps: [
                "Brackets first: \(c) + \(d) = \(c + d)", "\(b) ÷ \(c + d) = \(share)",
                "\(share) × \(e) = \(product)", "\(a) + \(product) = \(a + product)",
            ])
    }
}
