enum EquivalentFractionQuestions {
    static let generator = Generator(
        maths: "equivalent-fractions", title: "Equivalent fractions",
        tip: "Multiply or divide the top and the bottom by the same number. To compare, make the bottoms match.",
        easy: [shaded, missingTop], medium: [simplify, shaded, mixedNumber], hard: [compare, simplify])

    private static func shaded(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (columns, rows) = (dice.roll(3...(level == .easy ? 5 : 6)), level == .easy ? 2 : dice.roll(3...4))
        let all = columns * rows
        let chosen = dice.pick(dice.roll(2...all - 2), from: Array(0..<all))
        let count = chosen.count
        guard level == .easy || MathsFraction.commonFactor(count, all) > 1 else { return nil }
        var sketch = Sketch()
        for cell in 0..<all {
            let (x, y) = (5 + cell % columns * 40, 5 + cell / columns * 40)
            sketch.box(x: x, y: y, width: 40, height: 40, fill: chosen.contains(cell) ? .grey : .white)
        }
        let description = "A rectangle of equal squares: \(count) are shaded and \(all - count) are white."
        let slips = [MathsFraction(all - count, all), MathsFraction(min(count, all - count), max(count, all - count))]
        return MathsProblem(
            "What fraction of the shape is shaded?\nGive it in its simplest form.",
            figure: sketch.figure(width: columns * 40 + 10, height: rows * 40 + 10, description),
            .fraction(MathsFraction(count, all), slips: slips),
            steps: ["\(count) of the \(all) squares are shaded.", "That is \(MathsFraction.simplifying(count, all))."])
    }

    private static func missingTop(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, times) = (MathsFraction(over: [3, 4, 5, 6, 8], dice: &dice), dice.roll(2...6))
        let (top, bottom) = (part.top * times, part.bottom * times)
        return MathsProblem(
            "Which number goes in the box?\n\(part.text) = {□/\(bottom)}",
            .number(top, slips: [part.top + bottom - part.bottom, times, part.top + times]),
            steps: [
                "The bottom is multiplied by \(times): \(part.bottom) × \(times) = \(bottom)",
                "Do the same to the top: \(part.top) × \(times) = \(top)",
            ])
    }

    private static func simplify(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let part = MathsFraction(over: level == .hard ? [7, 8, 9, 11, 12] : [3, 4, 5, 6, 8], dice: &dice)
        let times = dice.pick(level == .hard ? [6, 7, 8, 9, 12, 15] : [2, 3, 4, 5, 6])
        let (top, bottom) = (part.top * times, part.bottom * times)
        return MathsProblem(
            "What is {\(top)/\(bottom)} in its simplest form?",
            .fraction(
                part,
                slips: dice.shuffled([
                    MathsFraction(part.top, part.bottom + 1), MathsFraction(part.top + 1, part.bottom + 1),
                ])),
            steps: [
                "Both numbers divide by \(times).",
                "\(top) ÷ \(times) = \(part.top) and \(bottom) ÷ \(times) = \(part.bottom)", "That gives \(part.text).",
            ])
    }

    private static func mixedNumber(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, wholes) = (MathsFraction(over: [3, 4, 5, 6, 7, 8, 9], dice: &dice), dice.roll(2...6))
        let (top, bottom) = (wholes * part.bottom + part.top, part.bottom)
        let slips = [part.top * bottom + wholes, top + bottom, top - bottom].map { MathsFraction($0, bottom) }
        let right = MathsFraction(top, bottom)
        return MathsProblem(
            "What is {\(top)/\(bottom)} as a mixed number?", .fraction(right, slips: slips),
            steps: ["\(top) ÷ \(bottom) = \(wholes) remainder \(part.top)", "That gives \(right.text)."])
    }

    private static func compare(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (bottom, wantsLargest) = (dice.pick([12, 18, 20, 24, 30]), dice.oneIn(2))
        let start = dice.roll(1...bottom - 8)
        let tops = dice.pick(5, from: Array(start...start + 7)).sorted()
        let parts = tops.map { MathsFraction($0, bottom) }
        guard parts.filter({ $0.bottom == bottom }).count <= 2 else { return nil }
        let (right, word) = wantsLargest ? (parts[4], "largest") : (parts[0], "smallest")
        return MathsProblem(
            "Which of these fractions is the **\(word)**?", .text(right.text, wrong: parts.map { $0.text }),
            steps: ["Write each one with \(bottom) on the bottom."]
                + zip(parts, tops).map { $0.bottom == bottom ? "" : "\($0.text) = {\($1)/\(bottom)}" }
                + ["The \(word) is \(right.text)."])
    }
}
