enum FractionOfAmountQuestions {
    static let generator = Generator(
        maths: "fractions-of-amounts", title: "Fractions of amounts",
        tip: "Divide by the bottom number to find one part. Multiply by the top number to find all the parts you need.",
        easy: [share], medium: [share, remaining, whole],
        hard: [anotherShare, shareOfRest, fromWhatIsLeft, twoShares, topUp, equalShares])

    private static func working(_ part: MathsFraction, of total: Int) -> MathsText {
        let times: MathsText = part.top == 1 ? "" : " × \(part.top)"
        return "\(part) of \(total) is \(total) ÷ \(part.bottom)\(times) = \(part.of(total))"
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let part = level == .easy ? dice.fraction(over: 3, 4, 5) : dice.fraction(over: 6, 7, 8, 9, 12)
        guard level == .easy || part.top > 1 else { return nil }
        let (one, isStory) = (dice.roll(level == .easy ? 4...12 : 7...25), dice.oneIn(2))
        let (total, right) = (one * part.bottom, one * part.top)
        return MathsProblem(
            "share", asks: isStory ? "A club has \(total) members. \(part) of them can swim." : "",
            isStory ? "How many can swim?" : "What is \(part) of \(total)?",
            answer: .number(
                right, near: .by(part.top, "slipped in dividing by \(part.bottom)"),
                slips: [
                    one: "found one part, and not multiplied by \(part.top)", total - right: "found the other parts",
                    right + one: "counted one part too many",
                ]),
            hints: "Split \(total) into \(part.bottom) equal parts.", "You need \(part.top) of those parts.",
            steps: "Split it into \(part.bottom) equal parts.", "One part is \(total) ÷ \(part.bottom) = \(one)",
            part.top == 1 ? "" : "\(part.top) parts are \(one) × \(part.top) = \(right)")
    }

    private static func remaining(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, one) = (dice.fraction(over: 3, 4, 5, 8, 10), dice.roll(6...20))
        let (total, given) = (one * part.bottom, one * part.top)
        return MathsProblem(
            "what-is-left", asks: "\(dice.child()) has \(total) \(dice.things()) and gives away \(part) of them.",
            "How many are **left**?",
            answer: .number(
                total - given, near: .by(part.rest.top),
                slips: [
                    given: "found how many were given away", total - one: "given away only one part",
                    one: "stopped at one part",
                ]),
            hints: "Find \(part) of \(total) first.", "That many are given away. The question asks for the rest.",
            steps: working(part, of: total), "\(total) − \(given) = \(total - given)")
    }

    private static func whole(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, one) = (dice.fraction(over: 3, 4, 5, 7, 8), dice.roll(6...18))
        let (total, known) = (one * part.bottom, one * part.top)
        return part.top == 1
            ? nil
            : MathsProblem(
                "find-the-whole", asks: "\(dice.child()) has read \(part) of a book. That is \(known) pages.",
                "How many pages are in the whole book?",
                answer: .number(
                    total, near: .table(part.bottom),
                    slips: [
                        known.over(part.bottom) * part.top: "found \(part) of \(known)",
                        known * part.bottom: "forgotten to divide by \(part.top)",
                        total - known: "found the pages still to read",
                    ]),
                hints: "The \(known) pages are \(part.top) equal parts. Find one part.",
                "The whole book is \(part.bottom) of those parts.",
                steps: "One part is \(known) ÷ \(part.top) = \(one)", "The whole is \(one) × \(part.bottom) = \(total)")
    }

    private static func anotherShare(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.fraction(over: 5, 7), dice.fraction(over: 3, 4, 8))
        let total = first.bottom * second.bottom * dice.roll(2...7)
        let known = first.of(total)
        return first.top == 1
            ? nil
            : MathsProblem(
                "another-share", asks: "\(first) of a number is \(known).", "What is \(second) of the same number?",
                answer: .number(
                    second.of(total), near: .by(second.top * first.bottom),
                    slips: [
                        total: "stopped at the whole number", second.of(known): "found \(second) of \(known)",
                        total / second.bottom: "found only {1/\(second.bottom)} of the number",
                    ]),
                hints: "\(known) is \(first.top) parts out of \(first.bottom). Find the whole number first.",
                "Then find \(second) of that.",
                steps: "The number is \(known) ÷ \(first.top) × \(first.bottom) = \(total)", working(second, of: total))
    }

    private static func shareOfRest(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.fraction(over: 3, 4, 5), dice.fraction(over: 3, 4, 5))
        let total = first.bottom * second.bottom * dice.roll(3...12)
        let rest = first.rest.of(total)
        let more = second.of(rest)
        return MathsProblem(
            "share-of-the-rest", asks: "\(dice.child()) has £\(total) and spends \(first) of it on a coat.",
            "Then \(second) of **the rest** goes on books.", "How much money is left?",
            answer: .number(
                rest - more, as: .pounds, near: .by(first.rest.top * second.rest.top),
                slips: [
                    rest - second.of(total): "taken \(second) of all the money, not of the rest",
                    more: "found what the books cost", rest: "stopped after the coat",
                ]),
            hints: "How much of the £\(total) is left after the coat?",
            "Find \(second) of that smaller amount, and take it away.",
            steps: working(first, of: total), "£\(total) − £\(total - rest) = £\(rest)", working(second, of: rest),
            "£\(rest) − £\(more) = £\(rest - more)")
    }

    private static func fromWhatIsLeft(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.fraction(over: 3, 4, 5), dice.fraction(over: 2, 3, 4))
        let step = first.bottom * second.bottom
        let total = step * dice.roll(4...12)
        let rest = first.rest.of(total)
        let left = second.rest.of(rest)
        return MathsProblem(
            "work-backwards",
            asks: "A stall sells \(first) of its buns in the morning, and \(second) of **the rest** after lunch.",
            "It has \(left) buns left.", "How many did it start with?",
            answer: .number(
                total, near: .by(step),
                slips: [
                    rest: "gone back only as far as lunchtime", total - left: "found how many were sold",
                    rest.over(first.top) * first.bottom: "used the fraction sold in the morning, not the fraction kept",
                ]),
            hints: "The \(left) buns are \(second.rest) of what there was at lunchtime.",
            "The lunchtime number is \(first.rest) of the number at the start.",
            steps: "Work backwards, using the fractions that were kept.",
            "At lunchtime: \(left)\(dividedBy: second.rest.top) × \(second.bottom) = \(rest)",
            "At the start: \(rest)\(dividedBy: first.rest.top) × \(first.bottom) = \(total)")
    }

    private static func twoShares(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.fraction(over: 3, 4, 6, 8), dice.fraction(over: 5, 7))
        let total = first.bottom * second.bottom * dice.roll(4...12)
        let (walk, ride) = (first.of(total), second.of(total))
        return MathsProblem(
            "two-shares",
            asks:
                "A school has \(total) pupils. \(first) of them walk, \(second) of them cycle, and the others come by bus.",
            "How many come by bus?",
            answer: .number(
                total - walk - ride, near: .by(2),
                slips: [
                    walk + ride: "stopped at those who walk or cycle", total - walk: "forgotten those who cycle",
                    second.rest.of(total - walk): "taken \(second) of the rest, not of the whole school",
                ]),
            hints: "Find \(first) of \(total), and then \(second) of \(total).",
            "Take both groups away from the whole school.",
            steps: working(first, of: total), working(second, of: total),
            "\(total) − \(walk) − \(ride) = \(total - walk - ride)")
    }

    private static func topUp(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (before, after, one) = (dice.fraction(over: 3, 4, 5, 6), dice.fraction(over: 2, 3, 4, 8), dice.roll(3...12))
        let bottom = MathsFraction.commonMultiple(before.bottom, after.bottom)
        let (parts, total) = (after.of(bottom) - before.of(bottom), one * bottom)
        guard parts > 0, before.bottom != after.bottom, bottom <= 24 else { return nil }
        return MathsProblem(
            "from-a-difference",
            asks: "A tank is \(before) full. After \(parts * one) litres are added, it is \(after) full.",
            "How much does the full tank hold?",
            answer: .number(
                total, as: .unit(" litres"), near: .table(bottom),
                slips: [
                    after.of(total): "found how much is in the tank now",
                    before.of(total): "found how much was in it at first",
                    total * parts: "treated the \(parts * one) litres as one part",
                ]),
            hints: "Write both fractions with \(bottom) on the bottom.",
            "The difference between them is the \(parts * one) litres. Find one part.",
            steps: "\(after) − \(before) = {\(parts)/\(bottom)}", "One part is \(parts * one) ÷ \(parts) = \(one)",
            "The whole is \(one) × \(bottom) = \(total) litres")
    }

    private static func equalShares(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.fraction(over: 3, 5, 7, 8), dice.fraction(over: 3, 4, 5, 9))
        let times = dice.roll(2...9) * second.top
        let (known, value) = (times * first.bottom, times * first.top)
        let right = value / second.top * second.bottom
        return first.bottom == second.bottom || first.top == 1
            ? nil
            : MathsProblem(
                "equal-shares", asks: "Which number goes in the box?", "\(first) of \(known) = \(second) of □",
                answer: .number(
                    right, near: .table(second.bottom),
                    slips: [
                        value: "stopped at the value of the left side",
                        value * second.bottom: "forgotten to divide by \(second.top)",
                        value.over(second.bottom) * second.top: "found \(second) of \(value)",
                    ]),
                hints: "Work out \(first) of \(known) first.",
                "That amount is \(second) of the box. Find one part, then the whole.",
                steps: working(first, of: known),
                "The box is \(value)\(dividedBy: second.top) × \(second.bottom) = \(right)")
    }
}
