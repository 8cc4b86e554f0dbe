enum RomanNumeralQuestions {
    static let generator = Generator(
        maths: "roman-numerals", title: "Roman numerals",
        tip: "I is 1, V is 5, X is 10, L is 50, C is 100, D is 500 and M is 1,000. "
            + "A smaller letter just before a larger one is taken away.",
        easy: [read, write], medium: [read, write, add], hard: [write, add, years, multiply, divide, nextTerm])

    /// The thousands, hundreds, tens and ones of a number below 4,000, each in numerals.
    static func parts(of number: Int) -> [(value: Int, letters: String)] {
        let letters = ["I", "V", "X", "L", "C", "D", "M", "", ""]
        let shapes: [[Int]] = [[], [0], [0, 0], [0, 0, 0], [0, 1], [1], [1, 0], [1, 0, 0], [1, 0, 0, 0], [0, 2]]
        return [(1_000, 6), (100, 4), (10, 2), (1, 0)].compactMap { (unit: Int, first: Int) in
            let digit = number / unit % 10
            return digit == 0 ? nil : (digit * unit, shapes[digit].map { letters[first + $0] }.joined())
        }
    }

    private static func roman(_ number: Int) -> MathsText { MathsFormat.roman.write(number) }

    private static func number(_ dice: inout Dice, _ level: Difficulty) -> Int {
        dice.roll(level.choose(11...49, 51...499, 1_400...2_029))
    }

    /// What becomes of an answer when a numeral is misread. `result` carries the misreading through to the end.
    private static func misreadings(_ number: Int, result: (Int) -> Int = { $0 }) -> Slips<Int> {
        var slips: Slips<Int> = [:]
        for unit in [1, 10, 100] {
            let digit = number / unit % 10
            let (letters, one) = (roman(digit * unit), roman(unit))
            switch digit {
            case 0: break
            case 4, 9:
                slips = slips.and([result(number + 2 * unit)], "mixed up \(letters) and \(roman((digit + 2) * unit))")
            case 6: slips = slips.and([result(number - 2 * unit)], "mixed up \(letters) and \(roman(4 * unit))")
            case 5, 7, 8:
                slips = slips.and([result(number + 5 * unit)], "mixed up \(roman(5 * unit)) and \(roman(10 * unit))")
            default: slips = slips.and([result(number + unit), result(number - unit)], "miscounted the letter \(one)")
            }
        }
        return slips
    }

    private static func working(_ number: Int) -> MathsText {
        MathsText(lines: parts(of: number).map { "\($0.letters) is \($0.value)." })
    }

    private static func split(_ number: Int) -> String { parts(of: number).map { $0.letters }.joined(separator: " + ") }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let number = number(&dice, level)
        guard parts(of: number).count > 1 else { return nil }
        return MathsProblem(
            "read", asks: "What number is the Roman numeral \(roman(number))?",
            answer: .number(number, near: .by(1, "added up the letters wrongly"), slips: misreadings(number)),
            hints: "Split it up: \(split(number)).",
            "A smaller letter just before a larger one is taken away. Otherwise, add.",
            steps: working(number), "So \(roman(number)) is \(number).")
    }

    private static func write(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let number = number(&dice, level)
        guard parts(of: number).count > 1 else { return nil }
        return MathsProblem(
            "write", asks: "How is \(String(number)) written in Roman numerals?",
            answer: .number(
                number, as: .roman, near: .by(1, "slipped in writing the last letters"), slips: misreadings(number)),
            hints: "Split it up: \(numbers: parts(of: number).map { $0.value }, between: " + ").",
            "Write each part in turn. A 4 or a 9 needs a smaller letter before a larger one.",
            steps: working(number), "So \(String(number)) is \(roman(number)).")
    }

    private static func calculation(_ skill: String, _ first: Int, _ mark: String, _ second: Int, _ work: (Int) -> Int)
        -> MathsProblem
    {
        let right = work(first)
        return MathsProblem(
            skill, asks: "These are Roman numerals.", "What is \(roman(first)) \(mark) \(roman(second))?",
            answer: .number(right, as: .roman, slips: misreadings(first, result: work)),
            hints: "Change both into ordinary numbers. The first is \(split(first)).",
            "Work out the answer, then change it back into numerals.",
            steps: "\(roman(first)) is \(first), and \(roman(second)) is \(second).",
            "\(first) \(mark) \(second) = \(right)", "\(right) is \(roman(right)).")
    }

    private static func add(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (first, second) =
            level == .hard ? (dice.roll(141...699), dice.roll(44...199)) : (dice.roll(14...59), dice.roll(6...29))
        return calculation("add", first, "+", second) { $0 + second }
    }

    private static func multiply(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.roll(14...69), dice.roll(4...9))
        return calculation("multiply", first, "×", second) { $0 * second }
    }

    private static func divide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (times, second) = (dice.roll(24...99), dice.pick([2, 4, 5]))
        return calculation("divide", times * second, "÷", second) { $0.over(second) }
    }

    private static func years(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (built, gap) = (dice.roll(1_640...1_899), dice.roll(24...125))
        let mended = built + gap
        return MathsProblem(
            "years-between", asks: "A bridge was built in \(roman(built)) and mended in \(roman(mended)).",
            "How many years after it was built was it mended?",
            answer: .number(gap, slips: misreadings(built) { mended - $0 }),
            hints: "The first year splits into \(split(built)).",
            "The second splits into \(split(mended)). Change both, then subtract.",
            steps: "\(roman(built)) is \(String(built)).", "\(roman(mended)) is \(String(mended)).",
            "\(String(mended)) − \(String(built)) = \(gap)")
    }

    private static func nextTerm(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, step) = (dice.roll(14...120), dice.roll(6...19))
        let (terms, right) = ([first, first + step, first + 2 * step], first + 3 * step)
        return MathsProblem(
            "sequence", asks: "Which Roman numeral comes next?", "\(MathsText(terms.map(roman), between: ", ")), …",
            answer: .number(
                right, as: .roman, slips: misreadings(terms[2]) { $0 + step }.and([right + step], "jumped on twice")),
            hints: "Change each into an ordinary number. The first is \(first).",
            "Find the gap, add it on, and change back into numerals.",
            steps: "The numbers are \(numbers: terms).", "\(adding: [terms[2], step])", "\(right) is \(roman(right)).")
    }
}
