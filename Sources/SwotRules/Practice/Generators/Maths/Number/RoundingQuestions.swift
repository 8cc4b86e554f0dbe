enum RoundingQuestions {
    static let generator = Generator(
        maths: "rounding", title: "Rounding",
        tip: "Find the round numbers on either side. Choose the nearer one. Exactly halfway rounds up.",
        easy: [whole], medium: [whole, decimal],
        hard: [roundedProduct, limit, estimate, twoRoundings, greatestTotal, twoClues])

    private static func rounded(_ value: Int, to unit: Int) -> Int { (value + unit / 2) / unit * unit }

    private static func answer(_ value: Int, unit: Int, as format: MathsFormat) -> MathsAnswer {
        let (below, right) = (value / unit * unit, rounded(value, to: unit))
        return .number(
            right, as: format, near: .by(unit, "misread the digit that you are rounding to"),
            slips: [
                below: "rounded down, though it is not below halfway",
                below + unit: "rounded up, though it is below halfway",
                rounded(value, to: unit * 10): "rounded one column too far to the left",
                rounded(value, to: max(1, unit / 10)): "rounded one column too far to the right",
            ])
    }

    private static func working(_ value: Int, unit: Int, as format: MathsFormat) -> MathsText {
        let (below, right, number) = (value / unit * unit, rounded(value, to: unit), format.write(value))
        let verdict = right == below ? "below halfway, so it rounds down" : "not below halfway, so it rounds up"
        return MathsText(lines: [
            "\(number) lies between \(format.write(below)) and \(format.write(below + unit)).",
            "Halfway is \(format.write(below + unit / 2)).", "\(number) is \(verdict) to \(format.write(right)).",
        ])
    }

    private static func whole(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let value = dice.roll(level == .easy ? 520...4_999 : 52_000...899_999)
        let (unit, isStory) = (dice.pick(level == .easy ? [10, 100] : [100, 1_000, 10_000]), dice.oneIn(2))
        return value % unit == 0
            ? nil
            : MathsProblem(
                "whole-number", asks: isStory ? "\(value) people visited a castle." : "",
                isStory ? "What is this to the nearest \(unit)?" : "Round \(value) to the nearest \(unit).",
                answer: answer(value, unit: unit, as: .plain),
                hints: "Which two multiples of \(unit) is \(value) between?",
                "The digit that decides is the \(value * 10 / unit % 10). Five or more rounds up.",
                steps: working(value, unit: unit, as: .plain))
    }

    private static func decimal(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (unit, name) = dice.pick([(10, "hundredth"), (100, "tenth"), (1_000, "whole number")])
        let value = dice.roll(5_001...49_999) / max(1, unit / 100) * max(1, unit / 100)
        // An answer such as 3.0 would lose the zero that shows its accuracy.
        guard value % unit != 0, unit == 1_000 || rounded(value, to: unit) % (unit * 10) != 0 else { return nil }
        return MathsProblem(
            "decimal", asks: "Round \(decimal: value) to the nearest \(name).",
            answer: answer(value, unit: unit, as: .decimal("")),
            hints: "Find the last digit of \(decimal: value) that you will keep.",
            "The digit after it decides. Five or more rounds up.",
            steps: working(value, unit: unit, as: .decimal("")))
    }

    private static func roundedProduct(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (length, count) = (dice.roll(112...489) * 10, dice.roll(3...9))
        let total = length * count
        guard total % 100 != 0, rounded(total, to: 100) % 1_000 != 0 else { return nil }
        return MathsProblem(
            "multiply-and-round", asks: "\(count) planks are each \(decimal: length) m long.",
            "What is their total length, to the nearest tenth of a metre?",
            answer: answer(total, unit: 100, as: .decimal(" m")),
            hints: "Work out \(decimal: length) × \(count) exactly. Round only at the end.",
            "Keep one digit after the point. The hundredths digit decides.",
            steps: "\(decimal: length) × \(count) = \(decimal: total)", working(total, unit: 100, as: .decimal("")))
    }

    private static func limit(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (unit, wantsMost) = (dice.pick([100, 1_000]), dice.oneIn(2))
        let crowd = dice.roll(12...95) * unit
        let right = wantsMost ? crowd + unit / 2 - 1 : crowd - unit / 2
        let word = wantsMost ? "largest" : "smallest"
        let edges = [-15, -10, -5, -4, -1, 1, 4, 5, 10, 15].flatMap { (tenths: Int) in
            [crowd + tenths * unit / 10, crowd + tenths * unit / 10 - 1]
        }
        return MathsProblem(
            "limits", asks: "The crowd at a match is \(crowd), to the nearest \(unit).",
            "What is the **\(word)** number of people there could be?",
            answer: .pick(right, among: edges) {
                rounded($0, to: unit) == crowd
                    ? "This rounds to \(crowd), but it is not the \(word) number that does."
                    : "This would round to \(rounded($0, to: unit))."
            },
            hints: "Find halfway between \(crowd) and \(wantsMost ? crowd + unit : crowd - unit).",
            "Exactly halfway rounds up. Does that take it to \(crowd)?",
            steps: "\(crowd - unit / 2) is halfway, so it rounds up to \(crowd).",
            "\(crowd + unit / 2) is halfway, so it rounds up to \(crowd + unit).", "So the \(word) is \(right).")
    }

    private static func estimate(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.roll(121...394), dice.roll(21...94))
        guard first % 10 != 0, second % 10 != 0 else { return nil }
        let (left, right) = (rounded(first, to: 10), rounded(second, to: 10))
        let (product, lowLeft, lowRight) = (left * right, first / 10, second / 10)
        let (down, up) = (lowLeft * lowRight, (lowLeft + 1) * (lowRight + 1))
        return MathsProblem(
            "estimate", asks: "Estimate \(first) × \(second) by rounding each number to the nearest 10.",
            answer: .number(
                product, near: .by(right * 10),
                slips: [
                    down * 100: "rounded both numbers down", up * 100: "rounded both numbers up",
                    product / 10: "lost a zero",
                ]),
            hints: "Round \(first) and \(second) before you multiply.",
            "Multiply without the two zeros, then multiply by 100.",
            steps: "\(first) rounds to \(left), and \(second) rounds to \(right).", "\(left) × \(right) = \(product)")
    }

    private static func twoRoundings(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (value, (first, second)) = (dice.roll(12_000...98_999), dice.twoChildren())
        let (fine, coarse) = (rounded(value, to: 10), rounded(value, to: 1_000))
        let gap = abs(fine - coarse)
        return gap < 50
            ? nil
            : MathsProblem(
                "two-roundings",
                asks: "\(first) rounds \(value) to the nearest 10. \(second) rounds it to the nearest 1,000.",
                "What is the difference between their answers?",
                answer: .number(
                    gap, near: .tens,
                    slips: [
                        1_000 - gap: "rounded to the wrong thousand",
                        abs(fine - rounded(value, to: 100)): "rounded to 100 instead of 1,000",
                        abs(coarse - rounded(value, to: 100)): "rounded to 100 instead of 10",
                    ]),
                hints: "Round \(value) twice, starting afresh each time.",
                "The ones digit decides the first, and the hundreds digit decides the second.",
                steps: "To the nearest 10, it is \(fine).", "To the nearest 1,000, it is \(coarse).",
                "\(max(fine, coarse)) − \(min(fine, coarse)) = \(gap)")
    }

    private static func greatestTotal(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, wantsMost) = (dice.roll(4...19) * 100, dice.roll(12...48) * 10, dice.oneIn(2))
        let (wide, narrow, word) = wantsMost ? (49, 4, "greatest") : (-50, -5, "least")
        let (total, right) = (first + second, first + second + wide + narrow)
        return MathsProblem(
            "limits-of-a-total",
            asks: "A school has \(first) pupils, to the nearest 100. Another has \(second), to the nearest 10.",
            "What is the **\(word)** number there could be in both together?",
            answer: .number(
                right, near: .by(1, "slipped over which way halfway rounds"),
                slips: [
                    total + wide: "allowed for the rounding of only the first school",
                    total + 2 * wide: "treated both as rounded to 100",
                    total + 2 * narrow: "treated both as rounded to 10",
                ]),
            hints: "Find the \(word) whole number that rounds to \(first).",
            "Do the same for \(second), then add. Remember that halfway rounds up.",
            steps: "The \(word) for the first is \(first + wide).", "The \(word) for the second is \(second + narrow).",
            "\(adding: [first + wide, second + narrow])")
    }

    private static func twoClues(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (table, right) = (dice.pick([7, 9, 11, 12]), dice.roll(120...480))
        guard right % table == 0, right % 10 != 0 else { return nil }
        let near = rounded(right, to: 10)
        let others = (near - 14...near + 14).filter { ($0 % table == 0) != (rounded($0, to: 10) == near) && $0 != near }
        return MathsProblem(
            "two-clues", asks: "A number is \(near), to the nearest 10. It is also a multiple of \(table).",
            "Which of these could it be?",
            answer: .pick(right, among: others) {
                $0 % table == 0
                    ? "This is a multiple of \(table), but it rounds to \(rounded($0, to: 10))."
                    : "This rounds to \(near), but it is not a multiple of \(table)."
            },
            hints: "Which of the options round to \(near)?",
            "Divide each of those by \(table), and look for no remainder.",
            steps: "The number is from \(near - 5) to \(near + 4).", "\(table) × \(right / table) = \(right)")
    }
}
