enum EquivalentFractionQuestions {
    static let generator = Generator(
        maths: "equivalent-fractions", title: "Equivalent fractions",
        tip: "Multiply or divide the top and the bottom by the same number. To compare, make the bottoms match.",
        easy: [shaded, missingTop], medium: [simplify, shaded, mixedNumber],
        hard: [order, halfway, shadeMore, ofAnHour, fromTotal, twoBoxes])

    private static func grid(_ dice: inout Dice, columns: Int, rows: Int, shaded count: Int) -> Figure {
        let chosen = dice.pick(count, from: Array(0..<columns * rows))
        var (sketch, counts) = (Sketch(), Array(repeating: 0, count: rows))
        for cell in 0..<columns * rows {
            let (x, y) = (5 + cell % columns * 40, 5 + cell / columns * 40)
            sketch.box(x: x, y: y, width: 40, height: 40, fill: chosen.contains(cell) ? .grey : .white)
        }
        for cell in chosen { counts[cell / columns] += 1 }
        let description: MathsText =
            "A rectangle of equal squares, in \(rows) rows of \(columns). Row by row, the numbers shaded are \(numbers: counts)."
        return sketch.figure(width: columns * 40 + 10, height: rows * 40 + 10, description.string)
    }

    private static func shaded(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (columns, rows) = (dice.roll(3...6), level == .easy ? 2 : dice.roll(3...4))
        let all = columns * rows
        let count = dice.roll(2...all - 2)
        guard level == .easy || MathsFraction.commonFactor(count, all) > 1 else { return nil }
        return MathsProblem(
            "shaded", asks: "What fraction of the shape is shaded?", "Give it in its simplest form.",
            figure: grid(&dice, columns: columns, rows: rows, shaded: count),
            answer: .fraction(
                MathsFraction(count, all),
                slips: [
                    MathsFraction(all - count, all): "counted the white squares",
                    MathsFraction(min(count, all - count), max(count, all - count)):
                        "compared the shaded and white squares, not the shaded and the whole",
                    MathsFraction(count - 1, all): "missed a shaded square",
                    MathsFraction(count + 1, all): "counted a shaded square twice",
                ]),
            hints: "There are \(all) squares in all. How many are shaded?",
            "Put that over \(all). Can you divide both by the same number?",
            steps: "\(count) of the \(all) squares are shaded.", "That is \(MathsFraction.simplifying(count, all)).")
    }

    private static func missingTop(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, times) = (dice.fraction(over: 3, 4, 5, 6, 8), dice.roll(2...7))
        let (top, bottom) = (part.top * times, part.bottom * times)
        return MathsProblem(
            "missing-top", asks: "Which number goes in the box?", "\(part) = {□/\(bottom)}",
            answer: .number(
                top, near: .table(part.top),
                slips: [
                    part.top + bottom - part.bottom: "added to the top and bottom instead of multiplying",
                    times: "stopped at the number to multiply by", part.top + times: "added \(times) to the top",
                ]),
            hints: "What has \(part.bottom) been multiplied by to make \(bottom)?",
            "Multiply the top by the same number.",
            steps: "The bottom: \(part.bottom) × \(times) = \(bottom)",
            "Do the same to the top: \(part.top) × \(times) = \(top)")
    }

    private static func simplify(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, times) = (dice.fraction(over: 4, 5, 6, 7, 8, 9), dice.roll(3...8))
        let (top, bottom) = (part.top * times, part.bottom * times)
        return MathsProblem(
            "simplify", asks: "What is {\(top)/\(bottom)} in its simplest form?",
            answer: .fraction(
                part,
                slips: [
                    MathsFraction(part.top, bottom): "divided only the top",
                    MathsFraction(top - times, bottom - times): "subtracted \(times) from both instead of dividing",
                ]),
            hints: "Find a number that goes into both \(top) and \(bottom).",
            "Divide both by it. Keep going until nothing else goes into both.",
            steps: "Both numbers divide by \(times).", "\(top) ÷ \(times) = \(part.top)",
            "\(bottom) ÷ \(times) = \(part.bottom)", "That gives \(part).")
    }

    private static func mixedNumber(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, wholes) = (dice.fraction(over: 3, 4, 5, 6, 7, 8, 9), dice.roll(2...6))
        let (top, bottom) = (wholes * part.bottom + part.top, part.bottom)
        let right = MathsFraction(top, bottom)
        return MathsProblem(
            "mixed-number", asks: "What is {\(top)/\(bottom)} as a mixed number?",
            answer: .fraction(
                right,
                slips: [
                    MathsFraction(wholes < bottom ? part.top * bottom + wholes : 0, bottom):
                        "swapped the wholes and the remainder",
                    MathsFraction(top + bottom, bottom): "counted one whole too many",
                    MathsFraction(top - bottom, bottom): "counted one whole too few",
                ]),
            hints: "It takes \(bottom) of these pieces to make one whole.",
            "Divide \(top) by \(bottom). The remainder stays on top of the fraction.",
            steps: "\(top) ÷ \(bottom) = \(wholes) remainder \(part.top)", "That gives \(right).")
    }

    private static func order(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (bottom, rank) = (dice.pick([12, 18, 20, 24, 30]), dice.roll(0...4))
        let start = dice.roll(1...bottom - 8)
        let tops = dice.numbers(5, in: start...start + 7).sorted()
        let parts = tops.map { MathsFraction($0, bottom) }
        guard parts.count(where: { $0.bottom == bottom }) <= 2 else { return nil }
        return MathsProblem(
            "order", asks: "Put these in order, starting with the smallest.", "Which comes **\(ordinal: rank + 1)**?",
            answer: .text(
                "\(parts[rank])",
                wrong: tops.indices.map {
                    (
                        "\(parts[$0])",
                        "With \(bottom) on the bottom, this has \(tops[$0]) on top, so it comes \(ordinal: $0 + 1)."
                    )
                }),
            hints: "Every bottom here goes into \(bottom).",
            "Rewrite each with \(bottom) on the bottom, then compare the tops.",
            steps: "Write each one with \(bottom) on the bottom.", "In order, the tops are \(numbers: tops).",
            "The \(ordinal: rank + 1) is \(MathsFraction.simplifying(tops[rank], bottom)).")
    }

    private static func halfway(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b) = (dice.fraction(over: 2, 3, 4, 5), dice.fraction(over: 3, 4, 5, 6, 8))
        let bottom = 2 * MathsFraction.commonMultiple(a.bottom, b.bottom)
        let (low, high) = (a.of(bottom), b.of(bottom))
        guard low < high, a.bottom != b.bottom, bottom <= 48 else { return nil }
        let middle = (low + high) / 2
        return MathsProblem(
            "halfway", asks: "Which fraction is exactly halfway between \(a) and \(b)?",
            answer: .fraction(
                MathsFraction(middle, bottom),
                slips: [
                    MathsFraction(a.top + b.top, a.bottom + b.bottom): "added the tops and added the bottoms",
                    MathsFraction(middle - low, bottom): "stopped at half of the gap",
                    MathsFraction(low + high, bottom): "added the fractions and forgotten to halve",
                ]),
            hints: "Write both fractions with \(bottom) on the bottom.",
            "Find the number halfway between the new tops, then simplify.",
            steps: "\(a) = {\(low)/\(bottom)}", "\(b) = {\(high)/\(bottom)}",
            "Halfway is \(MathsFraction.simplifying(middle, bottom)).")
    }

    private static func shadeMore(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (columns, rows, part) = (dice.roll(5...6), dice.roll(4...5), dice.fraction(over: 3, 4, 5, 6, 8))
        let (all, count) = (columns * rows, dice.roll(3...9))
        let needed = part.of(all)
        guard all % part.bottom == 0, needed > count + 2 else { return nil }
        return MathsProblem(
            "shade-more", asks: "\(dice.child()) wants \(part) of this shape to be shaded.",
            "How many **more** squares must be shaded?",
            figure: grid(&dice, columns: columns, rows: rows, shaded: count),
            answer: .number(
                needed - count, near: .by(1, "miscounted the squares"),
                slips: [
                    needed: "forgotten the squares that are shaded already",
                    all - needed: "counted the squares that stay white",
                    all / part.bottom - count: "found only {1/\(part.bottom)} of the shape",
                ]),
            hints: "There are \(all) squares. Find \(part) of them.", "Take away those that are shaded already.",
            steps: "\(part) = {\(needed)/\(all)}", "\(count) squares are shaded already.",
            "\(needed) − \(count) = \(needed - count)")
    }

    private static func ofAnHour(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (large, small, size, step) = dice.pick([
            ("hours", "minutes", 60, 5), ("metres", "centimetres", 100, 5), ("days", "hours", 24, 2),
            ("years", "months", 12, 1),
        ])
        let (count, amount) = (dice.roll(2...4), dice.roll(3...19) * step)
        let (whole, right) = (count * size, MathsFraction(amount, count * size))
        guard amount < size, right.bottom <= 20 else { return nil }
        return MathsProblem(
            "one-quantity-of-another", asks: "What fraction of \(count) \(large) is \(amount) \(small)?",
            "Give it in its simplest form.",
            answer: .fraction(
                right,
                slips: [
                    MathsFraction(amount, size): "found the fraction of just one of the \(large)",
                    MathsFraction(amount, count * (size == 100 ? 1_000 : 100)):
                        "changed the \(large) into the wrong number of \(small)",
                    right.rest: "found the part that is left",
                ]),
            hints: "Change \(count) \(large) into \(small) first.", "Put \(amount) over that number, and simplify.",
            steps: "In \(small): \(count) × \(size) = \(whole)",
            "That gives \(MathsFraction.simplifying(amount, whole)).")
    }

    private static func fromTotal(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, times) = (dice.fraction(over: 4, 5, 7, 8, 9), dice.roll(4...12))
        let (sum, top, bottom) = (part.top + part.bottom, part.top * times, part.bottom * times)
        return MathsProblem(
            "from-total", asks: "A fraction is equivalent to \(part). Its top and bottom add up to \(top + bottom).",
            "What is its bottom number?",
            answer: .number(
                bottom, near: .table(part.bottom),
                slips: [
                    top: "given the top number", times: "stopped at the number to multiply by",
                    top + bottom - part.top: "made only the bottom larger",
                ]),
            hints: "In \(part), the top and bottom add up to \(sum).",
            "How many times as large is \(top + bottom)? Both numbers grow by that much.",
            steps: "\(adding: [part.top, part.bottom])", "\(top + bottom) ÷ \(sum) = \(times)",
            "\(part.bottom) × \(times) = \(bottom)")
    }

    private static func twoBoxes(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (part, times) = (dice.fraction(over: 3, 4, 5, 7, 8), dice.numbers(2, in: 3...9))
        let (top, bottom) = (part.top * times[0], part.bottom * times[0])
        let (given, right) = (part.top * times[1], part.bottom * times[1])
        guard times[1] % times[0] != 0, part.top > 1 else { return nil }
        return MathsProblem(
            "missing-bottom", asks: "Which number goes in the box?", "{\(top)/\(bottom)} = {\(given)/□}",
            answer: .number(
                right, near: .table(part.bottom),
                slips: [
                    bottom + given - top: "added or subtracted instead of multiplying",
                    given * part.bottom: "multiplied by \(given) instead of \(times[1])",
                    times[1]: "stopped at the number to multiply by",
                ]),
            hints: "Simplify {\(top)/\(bottom)} first.",
            "What must the new top be multiplied by to make \(given)? Do the same to the bottom.",
            steps: "{\(top)/\(bottom)} = \(part)", "The top: \(part.top) × \(times[1]) = \(given)",
            "The bottom: \(part.bottom) × \(times[1]) = \(right)")
    }
}
