enum PlaceValueQuestions {
    static let generator = Generator(
        maths: "place-value", title: "Place value",
        tip: "Write the column names above the digits. Each column is worth ten times the one on its right.",
        easy: [digit, fromParts], medium: [digit, fromParts, shift], hard: [decimalDigit, shift, twoDigits])

    private static let powers = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000]
    private static let columns = [
        "ones", "tens", "hundreds", "thousands", "ten thousands", "hundred thousands", "millions",
    ]

    /// Digits that all differ, so that "the 7" can mean only one of them. The ones digit comes first.
    private static func digits(_ count: Int, _ dice: inout Dice) -> (digits: [Int], number: Int) {
        let digits = dice.pick(count, from: Array(1...9))
        return (digits, digits.reversed().reduce(0) { $0 * 10 + $1 })
    }

    private static func digit(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (digits, number) = digits(level == .easy ? 5 : 7, &dice)
        let place = dice.roll(0...digits.count - 1)
        let (digit, value) = (digits[place], digits[place] * powers[place])
        let others = dice.shuffled(Array(powers.prefix(digits.count))).map { $0 * digit }
        return MathsProblem(
            dice.pick([
                "What is the value of the digit \(digit) in \(grouped: number)?",
                "What is the digit \(digit) worth in the number \(grouped: number)?",
            ]), MathsProblem.pick(value, among: others),
            steps: ["The \(digit) is in the \(columns[place]) column.", "So it is worth \(grouped: value)."])
    }

    private static func decimalDigit(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (digits, number) = digits(5, &dice)
        let place = dice.roll(0...3)
        let (digit, value) = (digits[place], digits[place] * powers[place])
        let column = ["thousandths", "hundredths", "tenths", "ones"][place]
        return MathsProblem(
            "What is the value of the digit \(digit) in \(thousandths: number)?",
            .text("\(thousandths: value)", wrong: powers.map { "\(thousandths: $0 * digit)" }),
            steps: [
                "After the point come tenths, then hundredths, then thousandths.",
                "The \(digit) is in the \(column) column, so it is worth \(thousandths: value).",
            ])
    }

    private static func fromParts(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let top = level == .easy ? 3 : 5
        let places = [top] + dice.pick(2, from: Array(0..<top)).sorted(by: >)
        let counts = dice.pick(3, from: Array(2...9))
        let values = zip(counts, places).map { $0 * powers[$1] }
        let total = values.reduce(0, +)
        var slips: [Int] = []
        for _ in 0..<8 {
            let wrongPlaces = dice.pick(3, from: Array(0...top + dice.roll(0...1)))
            slips.append(zip(counts, wrongPlaces).reduce(0) { $0 + $1.0 * powers[$1.1] })
        }
        let parts = zip(counts, places).map { "\($0) \(columns[$1])" }
        return MathsProblem(
            "Which number is made of \(inProse: level == .easy ? parts : dice.shuffled(parts))?",
            .number(total, slips: slips, near: 10),
            steps: ["\(numbers: values, between: " + ") = \(grouped: total)", "A zero holds each empty column."])
    }

    private static func shift(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (_, digits) = digits(level == .hard ? 3 : 2, &dice)
        let places = dice.roll(1...(level == .hard ? 3 : 2))
        let low = dice.roll(level == .hard ? 0...1 : 1...2)
        let (small, large) = (digits * powers[low], digits * powers[low + places])
        let grows = dice.oneIn(2)
        let sum = "\(thousandths: grows ? small : large) \(grows ? "×" : "÷") \(grouped: powers[places])"
        let result = grows ? large : small
        let others = dice.shuffled(Array(powers.prefix(6))).map { "\(thousandths: digits * $0)" }
        return MathsProblem(
            "What is \(sum)?", .text("\(thousandths: result)", wrong: others),
            steps: [
                "Move every digit \(places, counting: "place") to the \(grows ? "left" : "right").",
                "\(sum) = \(thousandths: result)",
            ])
    }

    private static func twoDigits(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (digits, number) = digits(6, &dice)
        let places = dice.pick(2, from: Array(1...5)).sorted(by: >)
        let (first, second) = (digits[places[0]], digits[places[1]])
        let (high, low) = (first * powers[places[0]], second * powers[places[1]])
        let slips = [high + low, high - low / 10, high / 10 - low, (high - low) * 10, (high - low) / 10]
        return MathsProblem(
            "Look at the number \(grouped: number).\nHow much more is the \(first) worth than the \(second)?",
            .number(high - low, slips: dice.shuffled(slips), near: powers[places[1]]),
            steps: [
                "The \(first) is worth \(grouped: high).", "The \(second) is worth \(grouped: low).",
                "\(grouped: high) − \(grouped: low) = \(grouped: high - low)",
            ])
    }
}
