enum FractionOfAmountQuestions {
    static let generator = Generator(
        maths: "fractions-of-amounts", title: "Fractions of amounts",
        tip: "Divide by the bottom number to find one part. Multiply by the top number to find all the parts you need.",
        easy: [share], medium: [share, remaining], hard: [whole, shareOfRest])

    private static func working(_ part: MathsFraction, of total: Int) -> [String] {
        let one = total / part.bottom
        return [
            "{1/\(part.bottom)} of \(total) is \(total) ÷ \(part.bottom) = \(one)",
            part.top == 1 ? "" : "\(part.text) is \(one) × \(part.top) = \(one * part.top)",
        ]
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let part = MathsFraction(over: level == .easy ? [3, 4, 5] : [6, 7, 8, 9, 12], dice: &dice)
        guard level == .easy || part.top > 1 else { return nil }
        let one = dice.roll(level == .easy ? 4...12 : 7...25)
        let (total, right) = (one * part.bottom, one * part.top)
        return MathsProblem(
            dice.pick([
                "What is \(part.text) of \(total)?",
                "A club has \(total) members. \(part.text) of them can swim.\nHow many can swim?",
            ]), .number(right, slips: dice.shuffled([one, total - right, right + one]), near: part.top),
            steps: working(part, of: total))
    }

    private static func remaining(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, one) = (MathsFraction(over: [3, 4, 5, 8, 10], dice: &dice), dice.roll(6...20))
        let (total, given) = (one * part.bottom, one * part.top)
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) has \(total) \(dice.pick(MathsCast.collections)) and gives away "
                + "\(part.text) of them.\nHow many are **left**?",
            .number(total - given, slips: [given, total - one, one], near: 2),
            steps: working(part, of: total) + ["\(total) − \(given) = \(total - given)"])
    }

    private static func whole(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, one) = (MathsFraction(over: [3, 4, 5, 7, 8, 9], dice: &dice), dice.roll(6...24))
        guard part.top > 1 else { return nil }
        let (total, known) = (one * part.bottom, one * part.top)
        let forwards = known % part.bottom == 0 ? known / part.bottom * part.top : one
        return MathsProblem(
            dice.pick([
                "\(part.text) of a number is \(known).\nWhat is the number?",
                "\(dice.pick(MathsCast.children)) has read \(part.text) of a book. That is \(known) pages.\n"
                    + "How many pages are in the whole book?",
            ]), .number(total, slips: dice.shuffled([forwards, known * part.bottom, total - known]), near: one),
            steps: [
                "{1/\(part.bottom)} is \(known) ÷ \(part.top) = \(one)",
                "The whole is \(one) × \(part.bottom) = \(total)",
            ])
    }

    private static func shareOfRest(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (
            MathsFraction(over: [3, 4, 5], dice: &dice), MathsFraction(over: [2, 3, 4], dice: &dice)
        )
        let total = first.bottom * second.bottom * dice.roll(3...9)
        let spent = total / first.bottom * first.top
        let rest = total - spent
        let more = rest / second.bottom * second.top
        let slips = [rest - total / second.bottom * second.top, more, rest, spent + more]
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) has £\(total) and spends \(first.text) of it on a coat. "
                + "Then \(second.text) of **the rest** goes on books.\nHow much money is left?",
            .number(rest - more, slips: slips, format: .pounds),
            steps: [
                "The coat costs \(first.text) of £\(total) = £\(spent)", "£\(total) − £\(spent) = £\(rest)",
                "The books cost \(second.text) of £\(rest) = £\(more)", "£\(rest) − £\(more) = £\(rest - more)",
            ])
    }
}
