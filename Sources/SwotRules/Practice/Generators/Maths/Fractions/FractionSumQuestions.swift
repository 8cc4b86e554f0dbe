enum FractionSumQuestions {
    static let generator = Generator(
        maths: "fraction-arithmetic", title: "Calculating with fractions",
        tip: "To add or subtract, make the bottoms match first. To multiply, multiply the tops and then the bottoms.",
        easy: [addOrSubtract, leftOver], medium: [addOrSubtract, leftOver, byWhole],
        hard: [addOrSubtract, multiply, divide])

    private static func pair(_ dice: inout Dice, _ level: Difficulty) -> (MathsFraction, MathsFraction) {
        let (same, base) = (dice.pick([5, 7, 9, 11]), dice.roll(2...5))
        let related = [base, base * dice.roll(2...3)]
        let bottoms = dice.shuffled(
            level.choose([same, same], related, dice.pick(2, from: [3, 4, 5, dice.pick([2, 6, 8])])))
        return (MathsFraction(over: [bottoms[0]], dice: &dice), MathsFraction(over: [bottoms[1]], dice: &dice))
    }

    private static func matching(_ parts: [MathsFraction], _ bottom: Int) -> [String] {
        parts.map {
            $0.bottom == bottom && $0.top < bottom ? "" : "\($0.text) = {\($0.top * bottom / $0.bottom)/\(bottom)}"
        }
    }

    private static func addOrSubtract(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (part, second) = pair(&dice, level)
        let first = MathsFraction(part.top + part.bottom * (level == .hard ? dice.roll(1...2) : 0), part.bottom)
        let bottom = MathsFraction.commonMultiple(first.bottom, second.bottom)
        let (a, b) = (first.top * bottom / first.bottom, second.top * bottom / second.bottom)
        let (sign, mark) = dice.pick([(1, "+"), (-1, "−")])
        let (top, tops) = (a + sign * b, first.top + sign * second.top)
        guard level != .easy || top < bottom else { return nil }
        let slips = [
            MathsFraction(tops, first.bottom + sign * second.bottom), MathsFraction(tops, bottom),
            MathsFraction(a - sign * b, bottom),
        ]
        return MathsProblem(
            "What is \(first.text) \(mark) \(second.text)?",
            .fraction(MathsFraction(top, bottom), slips: dice.shuffled(slips)),
            steps: [level == .easy ? "The bottoms match, so only the tops change." : "Make the bottoms match."]
                + matching([first, second], bottom)
                + ["{\(a)/\(bottom)} \(mark) {\(b)/\(bottom)} = \(MathsFraction.simplifying(top, bottom))"])
    }

    private static func leftOver(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (first, second) = pair(&dice, level)
        let bottom = max(first.bottom, second.bottom)
        let (a, b) = (first.top * bottom / first.bottom, second.top * bottom / second.bottom)
        let names = dice.pick(2, from: MathsCast.children)
        let slips = [a + b, bottom - a, bottom - b].map { MathsFraction($0, bottom) }
        return MathsProblem(
            "\(names[0]) eats \(first.text) of a \(dice.pick(["pizza", "melon", "pie"])). "
                + "\(names[1]) eats \(second.text) of it.\nWhat fraction is left?",
            .fraction(MathsFraction(bottom - a - b, bottom), slips: slips),
            steps: matching([first, second], bottom) + [
                "Eaten: {\(a)/\(bottom)} + {\(b)/\(bottom)} = {\(a + b)/\(bottom)}",
                "Left: 1 − {\(a + b)/\(bottom)} = \(MathsFraction.simplifying(bottom - a - b, bottom))",
            ])
    }

    private static func byWhole(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, times) = (MathsFraction(over: [3, 4, 5, 7, 8], dice: &dice), dice.roll(3...9))
        let top = part.top * times
        let slips = [
            part, MathsFraction(part.top + times, part.bottom),
            MathsFraction(part.top + times * part.bottom, part.bottom),
        ]
        return MathsProblem(
            "What is \(part.text) × \(times)?", .fraction(MathsFraction(top, part.bottom), slips: dice.shuffled(slips)),
            steps: [
                "Multiply only the top: \(part.top) × \(times) = \(top)",
                "That gives \(MathsFraction.simplifying(top, part.bottom)).",
            ])
    }

    private static func multiply(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b) = (MathsFraction(over: [3, 4, 5], dice: &dice), MathsFraction(over: [5, 6, 7, 8, 9], dice: &dice))
        guard a.top > 1, b.top > 1 else { return nil }
        let (top, bottom) = (a.top * b.top, a.bottom * b.bottom)
        let slips = [
            MathsFraction(a.top + b.top, bottom), MathsFraction(top, a.bottom + b.bottom),
            MathsFraction(a.top * b.bottom, a.bottom * b.top),
        ]
        return MathsProblem(
            "What is \(a.text) × \(b.text)?", .fraction(MathsFraction(top, bottom), slips: slips),
            steps: [
                "Tops: \(a.top) × \(b.top) = \(top)", "Bottoms: \(a.bottom) × \(b.bottom) = \(bottom)",
                "That gives \(MathsFraction.simplifying(top, bottom)).",
            ])
    }

    private static func divide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, shares) = (MathsFraction(over: [3, 4, 5, 7, 8], dice: &dice), dice.roll(2...6))
        let bottom = part.bottom * shares
        let slips = [MathsFraction(part.top * shares, part.bottom), MathsFraction(part.top, part.bottom + shares)]
        return MathsProblem(
            "What is \(part.text) ÷ \(shares)?", .fraction(MathsFraction(part.top, bottom), slips: slips),
            steps: [
                "Each piece is cut into \(shares), so multiply the bottom: \(part.bottom) × \(shares) = \(bottom)",
                "That gives \(MathsFraction.simplifying(part.top, bottom)).",
            ])
    }
}
