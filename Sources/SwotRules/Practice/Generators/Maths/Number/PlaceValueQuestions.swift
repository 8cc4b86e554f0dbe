enum PlaceValueQuestions {
    static let generator = Generator(
        maths: "place-value", title: "Place value",
        tip: "Write the column names above the digits. Each column is worth ten times the one on its right.",
        easy: [digit, fromParts, oneMore], medium: [digit, decimalDigit, fromParts, shift],
        hard: [twoShifts, twoDigits, regroup, digitCards, swapDigits, bundles])

    private static let powers = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000]
    private static let columns = [
        "ones", "tens", "hundreds", "thousands", "ten thousands", "hundred thousands", "millions",
    ]

    /// The number whose digits these are. The ones digit comes first.
    private static func number(_ digits: [Int]) -> Int { digits.reversed().reduce(0) { $0 * 10 + $1 } }

    private static func worth(_ dice: inout Dice, columns: [String], as format: MathsFormat, start: MathsText)
        -> MathsProblem
    {
        let (digits, place) = (dice.numbers(columns.count, in: 1...9), dice.roll(0...columns.count - 1))
        let (digit, whole, values) = (
            digits[place], format.write(number(digits)), powers.prefix(columns.count).map { $0 * digits[place] }
        )
        return MathsProblem(
            columns[0] == "ones" ? "digit-value" : "decimal-digit-value",
            asks: "What is the value of the digit \(digit) in \(whole)?",
            answer: .pick(values[place], among: values, as: format) {
                "It would be worth this in the \(columns[values.firstIndex(of: $0) ?? 0]) column."
            },
            hints: "Write the name of each column above \(whole).", start,
            steps: "The \(digit) is in the \(columns[place]) column.", "So it is worth \(format.write(values[place])).")
    }

    private static func digit(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        worth(
            &dice, columns: Array(columns.prefix(level == .easy ? 5 : 7)), as: .plain,
            start: "Start from the right: ones, tens, hundreds and so on.")
    }

    private static func decimalDigit(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        worth(
            &dice, columns: ["thousandths", "hundredths", "tenths", "ones", "tens"], as: .decimal(""),
            start: "After the point come tenths, then hundredths, then thousandths.")
    }

    private static func fromParts(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let top = level == .easy ? 4 : 5
        let (places, counts) = (dice.numbers(3, in: 0...top).sorted(by: >), dice.numbers(3, in: 2...9))
        let value = { (places: [Int]) in zip(counts, places).map { $0 * powers[$1] } }
        var (others, faults) = ([Int](), [Int]())
        for _ in 0..<14 {
            let moved = dice.numbers(3, in: 0...top).sorted(by: >)
            others.append(value(moved).total)
            faults.append(moved.indices.first { moved[$0] != places[$0] } ?? 0)
        }
        let parts: [String] = zip(counts, places).map { "\($0) \(columns[$1])" }
        return MathsProblem(
            "from-parts", asks: "Which number is made of \(inProse: level == .easy ? parts : dice.shuffled(parts))?",
            answer: .pick(value(places).total, among: others) { (other: Int) in
                let fault = faults[others.firstIndex(of: other) ?? 0]
                return "Here the \(counts[fault]) is not in the \(columns[places[fault]]) column."
            },
            hints: "Draw the columns, and put \(counts[0]) in the \(columns[places[0]]).",
            "Place the other digits, then fill each empty column with a zero.",
            steps: "A zero holds each empty column.", "\(adding: value(places))")
    }

    private static func oneMore(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (start, place, sign) = (dice.roll(12_000...89_999), dice.roll(1...3), dice.sign())
        let change = powers[place] * sign
        return MathsProblem(
            "more-or-less", asks: "Which number is \(powers[place]) \(sign > 0 ? "more" : "less") than \(start)?",
            answer: .pick(start + change, among: powers.prefix(5).flatMap { [start + $0, start - $0] }) {
                "This is \(abs($0 - start)) \($0 > start ? "more" : "less") than \(start)."
            },
            hints: "Find the \(columns[place]) digit of \(start).",
            "Count \(sign > 0 ? "on" : "back") by one in that column.",
            steps: "Change the \(columns[place]) by one.", "\(start) \(signed: change) = \(start + change)")
    }

    private static func shift(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (digits, places, low) = (number(dice.numbers(2, in: 1...9)), dice.roll(1...3), dice.roll(1...3))
        let (small, large, grows) = (digits * powers[low], digits * powers[low + places], dice.oneIn(2))
        let (start, end) = grows ? (small, large) : (large, small)
        let sum: MathsText = "\(decimal: start) \(grows ? "×" : "÷") \(powers[places])"
        return MathsProblem(
            "powers-of-ten", asks: "What is \(sum)?",
            answer: .tenfold(end, as: .decimal(""), advice: "Move them one place for each zero in \(powers[places])."),
            hints: "Will the answer be larger or smaller than \(decimal: start)?",
            "The digits move one place for each zero in \(powers[places]).",
            steps: "Move every digit \(places, counting: "place") to the \(grows ? "left" : "right").",
            "\(sum) = \(decimal: end)")
    }

    private static func twoShifts(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (box, places) = (number(dice.numbers(3, in: 1...9)) * powers[dice.roll(1...3)], dice.numbers(2, in: 1...3))
        let (up, down) = (powers[places[0]], powers[places[1]])
        let (middle, end) = (box * up, (box * up).over(down))
        guard end > 0 else { return nil }
        return MathsProblem(
            "undo-powers-of-ten", asks: "Which number goes in the box?", "□ × \(up) ÷ \(down) = \(decimal: end)",
            answer: .tenfold(box, as: .decimal(""), advice: "Undo each step by doing its opposite."),
            hints: "Work backwards from \(decimal: end).",
            "Undo ÷ \(down) by multiplying. Then undo × \(up) by dividing.",
            steps: "\(decimal: end) × \(down) = \(decimal: middle)", "\(decimal: middle) ÷ \(up) = \(decimal: box)")
    }

    private static func twoDigits(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (digits, places) = (dice.numbers(6, in: 1...9), dice.numbers(2, in: 1...4).sorted(by: >))
        let (first, second, unit) = (digits[places[0]], digits[places[1]], powers[places[1]])
        let (high, low) = (first * powers[places[0]], second * unit)
        return MathsProblem(
            "compare-digits", asks: "Look at the number \(number(digits)).",
            "How much more is the \(first) worth than the \(second)?",
            answer: .number(
                high - low, near: .by(unit),
                slips: [
                    high + low: "added the two values", high - low / 10: "put the \(second) one column too far right",
                    high / 10 - low: "put the \(first) one column too far right",
                    high - low * 10: "put the \(second) one column too far left",
                ]),
            hints: "The \(first) is in the \(columns[places[0]]) column. What is it worth?",
            "Find what the \(second) is worth, then subtract.",
            steps: "The \(first) is worth \(high).", "The \(second) is worth \(low).",
            "\(high) − \(low) = \(high - low)")
    }

    private static func regroup(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, c) = (dice.roll(12...48), dice.roll(13...39), dice.roll(12...59))
        let parts = [a * 1_000, b * 100, c * 10]
        let right = parts.total
        return MathsProblem(
            "regroup", asks: "Which number is made of \(a) thousands, \(b) hundreds and \(c) tens?",
            answer: .number(
                right, near: .hundreds,
                slips: [
                    right - b * 90: "counted the hundreds as tens",
                    right - b / 10 * 1_000: "forgotten to carry from the hundreds",
                    right + c * 90: "counted the tens as hundreds",
                ]),
            hints: "\(b) hundreds is more than a thousand. Write each part as a number.",
            "Line up the three numbers and add them.",
            steps: "\(a) thousands is \(parts[0]).", "\(b) hundreds is \(parts[1]), and \(c) tens is \(parts[2]).",
            "\(adding: parts)")
    }

    private static func digitCards(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let cards = dice.numbers(4, in: 1...9)
        let rising = cards.sorted()
        guard let odd = rising.first(where: { $0 % 2 == 1 }) else { return nil }
        let (largest, smallest) = (number([odd] + rising.filter { $0 != odd }), number(rising.reversed()))
        return MathsProblem(
            "digit-cards", asks: "Four cards show \(numbers: cards).",
            "\(dice.child()) uses all four to make the largest **odd** number, and then the smallest number of all.",
            "What is the difference between the two numbers?",
            answer: .number(
                largest - smallest, near: .by(9),
                slips: [
                    number(rising) - smallest: "made the largest number without checking that it is odd",
                    largest: "stopped at the largest odd number", smallest: "stopped at the smallest number",
                ]),
            hints: "An odd number ends in an odd digit, so keep \(odd) for the ones.",
            "Put large digits first for a large number, and small digits first for a small one.",
            steps: "The largest odd number is \(largest).", "The smallest number is \(smallest).",
            "\(largest) − \(smallest) = \(largest - smallest)")
    }

    private static func swapDigits(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        var digits = dice.numbers(5, in: 1...9)
        let (places, before) = (dice.numbers(2, in: 1...4).sorted(by: >), number(digits))
        let (high, low) = (powers[places[0]], powers[places[1]])
        let (first, second) = (digits[places[0]], digits[places[1]])
        digits.swapAt(places[0], places[1])
        let (after, gap) = (number(digits), second - first)
        return gap < 2
            ? nil
            : MathsProblem(
                "swap-digits", asks: "In \(before), the \(first) and the \(second) swap places.",
                "How much larger does the number become?",
                answer: .number(
                    after - before, near: .by(low),
                    slips: [
                        gap * high: "looked only at the \(columns[places[0]]) column",
                        gap * (high + low): "counted both columns as growing", (after - before) / 10: "lost a zero",
                    ]),
                hints: "Write out \(before) again with the two digits swapped.",
                "Subtract the old number from the new one.",
                steps: "The new number is \(after).", "\(after) − \(before) = \(after - before)")
    }

    private static func bundles(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (boxes, packs, size) = (dice.roll(12...68), dice.roll(13...89), dice.pick([10, 100]))
        let (total, right) = (boxes * 1_000 + packs * 100, (boxes * 1_000 + packs * 100) / size)
        return MathsProblem(
            "bundles", asks: "A factory has \(boxes) boxes of 1,000 pins and \(packs) tins of 100 pins.",
            "How many packets of \(size) pins can it fill?",
            answer: .number(
                right, near: .by(100 / size),
                slips: [
                    total: "stopped at the number of pins", boxes * 1_000 / size: "left out the tins",
                    right * 10: "written one zero too many",
                    (boxes + packs) * 100 / size: "counted each box as 100 pins",
                ]),
            hints: "Find the pins in \(boxes) boxes and in \(packs) tins, and add.",
            "Divide by \(size) by moving the digits to the right.",
            steps: "\(adding: [boxes * 1_000, packs * 100])", "\(total) ÷ \(size) = \(right)")
    }
}
