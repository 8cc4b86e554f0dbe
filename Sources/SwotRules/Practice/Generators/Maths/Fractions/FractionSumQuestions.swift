enum FractionSumQuestions {
    static let generator = Generator(
        maths: "fraction-arithmetic", title: "Calculating with fractions",
        tip: "To add or subtract, make the bottoms match first. To multiply, multiply the tops and then the bottoms.",
        easy: [addOrSubtract, leftOver], medium: [addOrSubtract, leftOver, byWhole],
        hard: [addOrSubtract, leftOver, multiply, shareTheRest, missing, pieces, mixedByWhole])

    /// Two fractions, and the tops that they have over their lowest common bottom.
    private struct Pair {
        let (first, second): (MathsFraction, MathsFraction)
        let (a, b, bottom): (Int, Int, Int)

        init(_ dice: inout Dice, _ level: Difficulty, wholes: Int = 0) {
            let (same, base) = (dice.pick([5, 7, 9, 11, 13]), dice.roll(2...5))
            let (related, unrelated) = (
                [base, base * dice.roll(2...3)], dice.pick(2, from: [3, 4, 5, dice.pick([2, 6, 8])])
            )
            let bottoms = dice.shuffled(level.choose([same, same], related, unrelated))
            let part = dice.fraction(over: bottoms[0])
            first = MathsFraction(part.top + wholes * part.bottom, part.bottom)
            second = dice.fraction(over: bottoms[1])
            bottom = MathsFraction.commonMultiple(first.bottom, second.bottom)
            a = first.of(bottom)
            b = second.of(bottom)
        }

        func over(_ top: Int) -> MathsFraction { MathsFraction(top, bottom) }

        var hint: MathsText {
            first.bottom == second.bottom
                ? "The bottoms are both \(bottom), so the pieces are the same size."
                : "Write both fractions with \(bottom) on the bottom."
        }

        var working: MathsText {
            let lines: [MathsText] = [first, second].map {
                $0.bottom == bottom && $0.top < bottom ? "" : "\($0) = {\($0.of(bottom))/\(bottom)}"
            }
            return first.bottom == second.bottom
                ? "The bottoms match, so only the tops change." : MathsText(lines: lines)
        }
    }

    private static func addOrSubtract(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let wholes = level == .hard ? dice.roll(1...3) : 0
        let (pair, (sign, mark)) = (Pair(&dice, level, wholes: wholes), dice.pick([(1, "+"), (-1, "−")]))
        let (first, second, bottom) = (pair.first, pair.second, pair.bottom)
        let (top, tops) = (pair.a + sign * pair.b, first.top + sign * second.top)
        guard level != .easy || top < bottom, top != pair.b else { return nil }
        return MathsProblem(
            sign > 0 ? "add" : "subtract", asks: "What is \(first) \(mark) \(second)?",
            answer: .fraction(
                pair.over(top),
                slips: [
                    MathsFraction(tops, first.bottom + sign * second.bottom):
                        "\(sign > 0 ? "added" : "subtracted") the bottoms as well as the tops",
                    pair.over(tops): "changed the bottoms but not the tops",
                    pair.over(pair.a - sign * pair.b): "mixed up + and −",
                ]),
            hints: pair.hint, "\(sign > 0 ? "Add" : "Subtract") the tops, and keep the bottom. Simplify if you can.",
            steps: pair.working,
            "{\(pair.a)/\(bottom)} \(mark) {\(pair.b)/\(bottom)} = \(MathsFraction.simplifying(top, bottom))")
    }

    private static func leftOver(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (pair, (one, other)) = (Pair(&dice, level), dice.twoChildren())
        let (eaten, bottom) = (pair.a + pair.b, pair.bottom)
        return eaten >= bottom || [pair.a, pair.b].contains(bottom - eaten)
            ? nil
            : MathsProblem(
                "what-is-left",
                asks:
                    "\(one) eats \(pair.first) of a \(dice.pick(["pizza", "melon", "pie"])). \(other) eats \(pair.second) of it.",
                "What fraction is left?",
                answer: .fraction(
                    pair.over(bottom - eaten),
                    slips: [
                        pair.over(eaten): "found the fraction that was eaten",
                        pair.first.rest: "forgotten \(other)'s share",
                        MathsFraction(bottom - eaten, 2 * bottom): "doubled the bottom",
                    ]),
                hints: pair.hint, "Add the two shares, and take them from the whole, which is {\(bottom)/\(bottom)}.",
                steps: pair.working, "Eaten: {\(pair.a)/\(bottom)} + {\(pair.b)/\(bottom)} = {\(eaten)/\(bottom)}",
                "Left: 1 − {\(eaten)/\(bottom)} = \(MathsFraction.simplifying(bottom - eaten, bottom))")
    }

    private static func byWhole(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, times) = (dice.fraction(over: 3, 4, 5, 7, 8), dice.roll(3...9))
        let (top, bottom) = (part.top * times, part.bottom)
        return MathsProblem(
            "by-whole-number", asks: "What is \(part) × \(times)?",
            answer: .fraction(
                MathsFraction(top, bottom),
                slips: [
                    part: "multiplied both the top and the bottom",
                    MathsFraction(part.top + times, bottom): "added \(times) to the top",
                    MathsFraction(part.top + times * bottom, bottom): "added instead of multiplying",
                ]),
            hints: "This is \(times) lots of \(part). The pieces stay the same size.",
            "Multiply only the top. Then see how many wholes that makes.",
            steps: "Multiply only the top: \(part.top) × \(times) = \(top)",
            "That gives \(MathsFraction.simplifying(top, bottom)).")
    }

    private static func multiply(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b) = (dice.fraction(over: 3, 4, 5), dice.fraction(over: 5, 6, 7, 8, 9))
        let (top, bottom) = (a.top * b.top, a.bottom * b.bottom)
        return a.top == 1 || b.top == 1
            ? nil
            : MathsProblem(
                "multiply", asks: "\(b) of a garden is used for vegetables. \(a) of that part is potatoes.",
                "What fraction of the whole garden is potatoes?",
                answer: .fraction(
                    MathsFraction(top, bottom),
                    slips: [
                        MathsFraction(a.top + b.top, bottom): "added the tops",
                        MathsFraction(a.top + b.top, a.bottom + b.bottom): "added the tops and added the bottoms",
                        MathsFraction(a.rest.top * b.top, bottom): "found the other vegetables",
                    ]),
                hints: "You need \(a) of \(b), and “of” means multiply.",
                "Multiply the tops, multiply the bottoms, then simplify.",
                steps: "Tops: \(a.top) × \(b.top) = \(top)", "Bottoms: \(a.bottom) × \(b.bottom) = \(bottom)",
                "That gives \(MathsFraction.simplifying(top, bottom)).")
    }

    private static func shareTheRest(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, shares) = (dice.fraction(over: 4, 5, 7, 8, 9), dice.roll(2...6))
        let (rest, bottom) = (part.rest, part.bottom * shares)
        return MathsProblem(
            "divide", asks: "\(part) of a cake has been eaten. \(shares) friends share the rest equally.",
            "What fraction of the whole cake does each get?",
            answer: .fraction(
                MathsFraction(rest.top, bottom),
                slips: [
                    MathsFraction(part.top, bottom): "shared the part that was eaten",
                    MathsFraction(rest.top, rest.bottom + shares): "added \(shares) to the bottom",
                    MathsFraction(1, shares): "shared a whole cake",
                ]),
            hints: "What is left when \(part) has gone?",
            "Cutting each piece into \(shares) multiplies the bottom by \(shares).",
            steps: "Left: 1 − \(part) = \(rest)", "\(rest) ÷ \(shares) = \(MathsFraction.simplifying(rest.top, bottom))"
        )
    }

    private static func missing(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (pair, sign) = (Pair(&dice, level, wholes: 1), dice.sign())
        let (top, bottom, undo) = (pair.a - sign * pair.b, pair.bottom, sign > 0 ? "−" : "+")
        return MathsProblem(
            "missing-fraction", asks: "Which number goes in the box?",
            "□ \(sign > 0 ? "+" : "−") \(pair.second) = \(pair.first)",
            answer: .fraction(
                pair.over(top),
                slips: [
                    pair.over(pair.a + sign * pair.b): "done the calculation that is shown, instead of undoing it",
                    pair.over(top - bottom): "left out the whole one",
                    pair.over(top + bottom): "counted the whole one twice",
                ]),
            hints: "Undo it: work out \(pair.first) \(undo) \(pair.second).", pair.hint,
            steps: pair.working,
            "{\(pair.a)/\(bottom)} \(undo) {\(pair.b)/\(bottom)} = \(MathsFraction.simplifying(top, bottom))")
    }

    private static func pieces(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, count) = (dice.fraction(over: 3, 4, 5, 8), dice.roll(6...18))
        let (small, whole) = (part.top * count, MathsFraction(part.top * count, part.bottom))
        return part.top == 1
            ? nil
            : MathsProblem(
                "how-many-fit",
                asks: "A ribbon is \(whole) m long. It is cut into pieces that are each \(part) m long.",
                "How many pieces are there?",
                answer: .number(
                    count,
                    slips: [
                        small: "counted pieces of {1/\(part.bottom)} m",
                        small / part.bottom: "counted only the whole metres",
                    ]),
                hints: "How many lots of {1/\(part.bottom)} are there in \(whole)?",
                "Each piece uses \(part.top) of them.",
                steps: "\(whole) = {\(small)/\(part.bottom)}", "\(small) ÷ \(part.top) = \(count)")
    }

    private static func mixedByWhole(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, wholes, days) = (dice.fraction(over: 3, 4, 5, 8), dice.roll(1...3), dice.roll(3...7))
        let (bottom, ones, parts) = (part.bottom, wholes * part.bottom, part.top * days)
        let (each, right) = (MathsFraction(ones + part.top, bottom), MathsFraction(ones * days + parts, bottom))
        return MathsProblem(
            "mixed-by-whole", asks: "\(dice.child()) walks \(each) km a day for \(days) days.",
            "How many kilometres is that altogether?",
            answer: .fraction(
                right,
                slips: [
                    MathsFraction(ones * days + part.top, bottom): "multiplied only the whole number",
                    MathsFraction(ones + parts, bottom): "multiplied only the fraction",
                    MathsFraction((ones + part.top) * (days + 1), bottom): "counted one day too many",
                ]),
            hints: "Multiply the \(wholes) and the \(part) by \(days) separately.",
            "Turn the fraction into a mixed number, then add the two results.",
            steps: "\(wholes) × \(days) = \(wholes * days)",
            "\(part) × \(days) = \(MathsFraction.simplifying(parts, bottom))", "Together that is \(right).")
    }
}
