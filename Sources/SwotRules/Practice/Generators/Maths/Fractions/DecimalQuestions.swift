enum DecimalQuestions {
    static let generator = Generator(
        maths: "decimals", title: "Decimals",
        tip: "Line up the decimal points. Fill empty places with zeros, so that 0.5 becomes 0.50.",
        easy: [addOrSubtract, fromFraction], medium: [addOrSubtract, compare, scale, fromFraction],
        hard: [scale, multiply, closest])

    private static let decimal = MathsFormat.thousandths("")

    private static func addOrSubtract(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let unit = level == .easy ? 100 : 10
        let (first, second) = (dice.roll(41...99) * 100, dice.roll(1_100 / unit...3_900 / unit) * unit)
        guard first % 1_000 != 0, second % (unit * 10) != 0 else { return nil }
        let (sign, mark) = dice.pick([(1, "+"), (-1, "−")])
        let right = first + sign * second
        let misaligned = level == .easy ? first - sign * second : first - first % 1_000 / 10 * 9 + sign * second
        let (a, b, name) = (first / unit, second / unit, level == .easy ? "tenths" : "hundredths")
        return MathsProblem(
            "What is \(thousandths: first) \(mark) \(thousandths: second)?",
            .number(right, slips: dice.shuffled([misaligned, right - sign * 1_000]), near: 100, format: decimal),
            steps: [
                "Count in \(name): \(a) \(mark) \(b) = \(grouped: right / unit)",
                "\(grouped: right / unit) \(name) is \(thousandths: right).",
            ])
    }

    private static func fromFraction(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let part = MathsFraction(over: level == .easy ? [4, 5, 10, 100] : [20, 25, 50], dice: &dice)
        let right = part.top * 1_000 / part.bottom
        let runTogether = part.top * (part.top < 10 ? 100 : 10) + (part.bottom < 10 ? part.bottom * 10 : 0)
        return MathsProblem(
            "What is \(part.text) as a decimal?",
            .number(
                right, slips: dice.shuffled([runTogether, right / 10, right * 10, 1_000 - right]),
                near: right % 100 == 0 ? 100 : 10, format: decimal),
            steps: [
                part.bottom == 100 ? "" : "\(part.text) = {\(right / 10)/100}",
                "\(right / 10, counting: "hundredth") is \(thousandths: right).",
            ])
    }

    private static func compare(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (whole, digits) = (dice.roll(0...9) * 1_000, dice.pick(2, from: Array(1...9)))
        let (a, b) = (digits[0], digits[1])
        let forms: [Int] = [
            a * 100, b * 100, a * 100 + b * 10, b * 100 + a * 10, a * 100 + b, b * 100 + a, a * 10 + b, b * 10,
        ]
        let values = dice.pick(5, from: forms).map { $0 + whole }.sorted()
        let (right, word) = dice.oneIn(2) ? (values[4], "largest") : (values[0], "smallest")
        let padded = values.map { "\($0 / 1_000).\($0 / 100 % 10)\(twoDigits: $0 % 100)" }
        return MathsProblem(
            "Which of these is the **\(word)**?", .text(decimal.write(right), wrong: values.map(decimal.write)),
            steps: [
                "Give each three decimal places and put them in order.", padded.joined(separator: ", "),
                "The \(word) is \(thousandths: right).",
            ])
    }

    private static func scale(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (unit, times) = (level == .hard ? 10 : 100, dice.roll(3...9))
        let digits = dice.roll(level == .hard ? 105...495 : 12...79)
        guard digits % 10 != 0, digits * times % 10 != 0 else { return nil }
        let multiplies = dice.oneIn(2)
        let (start, end, mark) = multiplies ? (digits, digits * times, "×") : (digits * times, digits, "÷")
        let right = end * unit
        return MathsProblem(
            "What is \(thousandths: start * unit) \(mark) \(times)?",
            .number(right, slips: dice.shuffled([right * 10, right / 10, right - 1_000]), near: 100, format: decimal),
            steps: [
                "Without the point: \(grouped: start) \(mark) \(times) = \(grouped: end)",
                "Now divide by \(1_000 / unit) to put the point back: \(thousandths: right)",
            ])
    }

    private static func multiply(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b) = (dice.roll(2...9), dice.pick([3, 4, 6, 7, 8, 9, 11, 12, 15, 25]))
        let right = a * b * 10
        let slips = [right * 10, right / 10, (a + b) * 100, right * 100, (a + b) * 10]
        return MathsProblem(
            "What is \(thousandths: a * 100) × \(thousandths: b * 100)?",
            .number(right, slips: dice.shuffled(slips), near: a * 10, format: decimal),
            steps: [
                "Without the points: \(a) × \(b) = \(a * b)", "Tenths times tenths make hundredths.",
                "\(a * b) hundredths is \(thousandths: right).",
            ])
    }

    private static func closest(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let target = dice.roll(1...9) * 1_000
        let gaps = dice.pick(5, from: [8, 9, 11, 20, 25, 30, 45, 90, 99, 100, 110, 200]).sorted()
        let values = gaps.map { target + $0 * dice.pick([-1, 1]) }
        return MathsProblem(
            "Which of these is closest to \(target / 1_000)?",
            .text(decimal.write(values[0]), wrong: values.map(decimal.write)),
            steps: zip(values, gaps).map { "\(thousandths: $0) is \(thousandths: $1) away." }
                + ["So \(thousandths: values[0]) is closest."])
    }
}
