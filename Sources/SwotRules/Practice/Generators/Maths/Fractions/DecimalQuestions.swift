enum DecimalQuestions {
    static let generator = Generator(
        maths: "decimals", title: "Decimals",
        tip: "Line up the decimal points. Fill empty places with zeros, so that 0.5 becomes 0.50.",
        easy: [addOrSubtract, fromFraction], medium: [addOrSubtract, compare, scale, fromFraction],
        hard: [scale, multiply, closest, halfway, offcuts, knownFact, divide])

    private static let decimal = MathsFormat.decimal("")

    private static func addOrSubtract(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (unit, name) = level == .easy ? (100, "tenths") : (10, "hundredths")
        let (first, second) = (dice.roll(41...99) * 100, dice.roll(1_100 / unit...3_900 / unit) * unit)
        guard first % 1_000 != 0, second % (unit * 10) != 0 else { return nil }
        let (sign, mark) = dice.pick([(1, "+"), (-1, "−")])
        let (right, shift) = (first + sign * second, first % 1_000 / 10 * 9)
        return MathsProblem(
            "add-or-subtract", asks: "What is \(decimal: first) \(mark) \(decimal: second)?",
            answer: .number(
                right, as: decimal, near: .by(100, "slipped in the tenths column"),
                slips: [
                    level == .easy ? 0 : right - shift: "put the tenths of \(decimal: first) in the hundredths column",
                    right - sign * 1_000: "lost track of a whole one between the columns",
                    first - sign * second: "mixed up + and −",
                ]),
            hints: "Write \(decimal: second) under \(decimal: first), with the points lined up.",
            "Fill any gap with a zero, and start with the \(name).",
            steps: "Count in \(name): \(first / unit) \(mark) \(second / unit) = \(right / unit)",
            "\(right / unit) \(name) is \(decimal: right).")
    }

    private static func fromFraction(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let part = level == .easy ? dice.fraction(over: 4, 5, 10, 100) : dice.fraction(over: 20, 25, 50)
        let right = part.of(1_000)
        let runTogether = part.top < 10 && part.bottom < 10 ? part.top * 100 + part.bottom * 10 : part.top * 10
        return MathsProblem(
            "from-fraction", asks: "What is \(part) as a decimal?",
            answer: .number(
                right, as: decimal, near: .by(right % 100 == 0 ? 100 : right % 50 == 0 ? 50 : 20),
                slips: [
                    right / 10: "put the digits one column too far right",
                    right * 10: "put the digits one column too far left",
                    runTogether: "copied digits from the fraction without converting it",
                    1_000 - right: "found the rest of the whole",
                ]),
            hints: "How many hundredths is \(part)?", "The two places after the point count the hundredths.",
            steps: part.bottom == 100 ? "Hundredths fill two places after the point." : "\(part) = {\(right / 10)/100}",
            "\(right / 10, counting: "hundredth") is \(decimal: right).")
    }

    private static func compare(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (whole, digits, rank) = (dice.roll(0...9) * 1_000, dice.numbers(2, in: 1...9), dice.roll(0...4))
        let (a, b) = (digits[0], digits[1])
        let forms = [a, b].flatMap { (digit: Int) -> [Int] in
            let other = a + b - digit
            return [digit * 100, digit * 100 + other * 10, digit * 100 + other, digit * 10]
        }
        let values = dice.pick(5, from: forms).map { $0 + whole }.sorted()
        let padded: [MathsText] = values.map { "\($0 / 1_000).\($0 / 100 % 10)\($0 / 10 % 10)\($0 % 10)" }
        return MathsProblem(
            "order", asks: "Put these in order, starting with the smallest.", "Which comes **\(ordinal: rank + 1)**?",
            answer: .pick(values[rank], among: values, as: decimal) {
                "This comes \(ordinal: (values.firstIndex(of: $0) ?? 0) + 1). Compare the tenths first: more digits do not make a decimal larger."
            },
            hints: "Add zeros so that each has three digits after the point.",
            "They all start with \(whole / 1_000). Compare the tenths, then the hundredths.",
            steps: "Give each three decimal places, and put them in order.", MathsText(padded, between: ", "),
            "The \(ordinal: rank + 1) is \(decimal: values[rank]).")
    }

    private static func scale(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (unit, times) = (level == .hard ? 10 : 100, dice.roll(3...9))
        let digits = dice.roll(level == .hard ? 105...495 : 12...79)
        guard digits % 10 != 0, digits * times % 10 != 0 else { return nil }
        let (start, end, mark) = dice.oneIn(2) ? (digits, digits * times, "×") : (digits * times, digits, "÷")
        let right = end * unit
        return MathsProblem(
            "by-whole-number", asks: "What is \(decimal: start * unit) \(mark) \(times)?",
            answer: .number(
                right, as: decimal, near: .by(unit * 10, "slipped when carrying"),
                slips: [
                    right * 10: "put the point one place too far right",
                    right / 10: "put the point one place too far left",
                ]),
            hints: "Leave out the point, and work out \(start) \(mark) \(times).",
            "That is \(1_000 / unit) times too large, so put the point back.",
            steps: "Without the point: \(start) \(mark) \(times) = \(end)",
            "\(end) ÷ \(1_000 / unit) = \(decimal: right)")
    }

    private static func multiply(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b) = (dice.roll(3...9), dice.roll(11...29))
        let right = a * b * 10
        return b == 20
            ? nil
            : MathsProblem(
                "multiply-decimals", asks: "What is \(decimal: a * 100) × \(decimal: b * 100)?",
                answer: .number(
                    right, as: decimal, near: .by(a * 10, "slipped in the \(a) times table"),
                    slips: [
                        right * 10: "counted the decimal place of only one number",
                        right / 10: "counted one decimal place too many", (a + b) * 100: "added instead of multiplying",
                    ]),
                hints: "Leave out the points, and work out \(a) × \(b).", "Tenths times tenths make hundredths.",
                steps: "Without the points: \(a) × \(b) = \(a * b)", "Tenths times tenths make hundredths.",
                "\(a * b) hundredths is \(decimal: right).")
    }

    private static func closest(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let target = dice.roll(11...89) * 100
        let gaps = dice.pick(5, from: [9, 10, 11, 19, 20, 25, 30, 45, 50, 55, 60, 75, 90, 99, 101, 110]).sorted()
        let values = gaps.map { target + $0 * dice.sign() }
        return MathsProblem(
            "closest", asks: "Which of these is closest to \(decimal: target)?",
            answer: .pick(values[0], among: values, as: decimal) {
                "This is \(decimal: abs($0 - target)) away, and another is nearer."
            },
            hints: "Write \(decimal: target) and each option with three decimal places.",
            "Find each gap in thousandths. The nearest may be above or below.",
            steps: "Find how far each is from \(decimal: target).",
            "The gaps are \(MathsText(gaps.map(decimal.write), between: ", ")).",
            "The smallest gap belongs to \(decimal: values[0]).")
    }

    private static func halfway(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (low, half) = (dice.roll(11...79) * 100, dice.roll(13...89) * 5)
        let (high, right) = (low + 2 * half, low + half)
        return high % 100 == 0
            ? nil
            : MathsProblem(
                "halfway", asks: "Which number is exactly halfway between \(decimal: low) and \(decimal: high)?",
                answer: .number(
                    right, as: decimal, near: .by(50),
                    slips: [
                        half: "stopped at half of the gap", low + high: "added the numbers and forgotten to halve",
                        high + half: "counted on from the larger number",
                    ]),
                hints: "Find the gap between \(decimal: low) and \(decimal: high).",
                "Add half of the gap to the smaller number.",
                steps: "\(decimal: high) − \(decimal: low) = \(decimal: 2 * half)",
                "\(decimal: 2 * half) ÷ 2 = \(decimal: half)", "\(decimal: low) + \(decimal: half) = \(decimal: right)")
    }

    private static func offcuts(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (rope, count, each) = (dice.roll(8...15) * 1_000, dice.roll(3...7), dice.roll(65...145) * 10)
        let (used, left) = (count * each, rope - count * each)
        return MathsProblem(
            "multiply-and-subtract",
            asks:
                "A rope is \(decimal: rope) m long. \(dice.child()) cuts off \(count) pieces, each \(decimal: each) m long.",
            "How much rope is left?",
            answer: .number(
                left, as: .decimal(" m"), near: .by(100, "slipped in the tenths column"),
                slips: [
                    used: "stopped at the length that was cut off", rope - each: "cut off only one piece",
                    left - each: "cut off one piece too many",
                ]),
            hints: "Work out \(count) × \(decimal: each) first.",
            "Write \(decimal: rope) with two zeros after the point, then subtract.",
            steps: "\(count) × \(decimal: each) = \(decimal: used)",
            "\(decimal: rope) − \(decimal: used) = \(decimal: left) m")
    }

    private static func knownFact(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b) = (dice.roll(23...89), dice.roll(13...49))
        let (first, second) = dice.pick([(10, 10), (100, 10), (10, 100), (1, 100), (100, 1), (10, 1)])
        let right = a * b * (1_000 / (first * second))
        let change = { (by: Int) -> MathsText in by == 1 ? "stays the same" : "is divided by \(by)" }
        return a * b % 10 == 0
            ? nil
            : MathsProblem(
                "known-fact", asks: "\(a) × \(b) = \(a * b)",
                "Use this fact to find \(decimal: a * 1_000 / first) × \(decimal: b * 1_000 / second).",
                answer: .tenfold(right, as: decimal, advice: "Count the decimal places in both numbers."),
                hints: "What has happened to \(a), and what has happened to \(b)?",
                "Do both of those things to \(a * b).",
                steps: "The \(a) \(change(first)), and the \(b) \(change(second)).",
                "\(a * b) ÷ \(first * second) = \(decimal: right)")
    }

    private static func divide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (cup, count) = (dice.pick([15, 25, 35, 45, 12]), dice.roll(12...48))
        let total = cup * count
        return MathsProblem(
            "divide-by-decimal",
            asks: "An urn holds \(decimal: total * 10) litres of tea. A cup holds \(decimal: cup * 10) litres.",
            "How many cups can be filled?",
            answer: .number(
                count,
                slips: [
                    count * 10: "multiplied the two numbers by different amounts",
                    total: "forgotten to divide by \(cup)", count - 10: "missed out ten lots of \(cup)",
                ]),
            hints: "Multiply both numbers by 100, so that they are whole.", "How many \(cup)s make \(total)?",
            steps: "Multiply both by 100 to get \(total) and \(cup).", "\(total) ÷ \(cup) = \(count)")
    }
}
