enum RomanNumeralQuestions {
    static let generator = Generator(
        maths: "roman-numerals", title: "Roman numerals",
        tip: "I is 1, V is 5, X is 10, L is 50, C is 100, D is 500 and M is 1,000. "
            + "A smaller letter just before a larger one is taken away.",
        easy: [read, write], medium: [read, write], hard: [read, write, add])

    /// The thousands, hundreds, tens and ones of a number below 4,000, each in numerals.
    static func parts(of number: Int) -> [(value: Int, letters: String)] {
        let letters = ["I", "V", "X", "L", "C", "D", "M", "", ""]
        let shapes: [[Int]] = [[], [0], [0, 0], [0, 0, 0], [0, 1], [1], [1, 0], [1, 0, 0], [1, 0, 0, 0], [0, 2]]
        return [(1_000, 6), (100, 4), (10, 2), (1, 0)].compactMap { (unit: Int, first: Int) in
            let digit = number / unit % 10
            return digit == 0 ? nil : (digit * unit, shapes[digit].map { letters[first + $0] }.joined())
        }
    }

    private static func number(_ dice: inout Dice, _ level: Difficulty) -> Int {
        dice.roll(level.choose(11...49, 51...499, 1_400...2_029))
    }

    /// Reading a pair the wrong way round turns IV into VI and IX into XI, and the same for tens and hundreds.
    private static func misreadings(_ number: Int) -> [Int] {
        [1, 10, 100].flatMap { (unit: Int) -> [Int] in
            switch number / unit % 10 {
            case 4, 9: [number + 2 * unit]
            case 6: [number - 2 * unit]
            case 5, 7, 8: [number + 5 * unit]
            case 0: []
            default: [number + unit]
            }
        } + [number - 10, number + 10]
    }

    private static func working(_ number: Int) -> String {
        parts(of: number).map { "\($0.letters) = \(grouped: $0.value)" }.joined(separator: "\n")
    }

    private static func read(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let number = number(&dice, level)
        let letters = MathsFormat.roman.write(number)
        let chapter = "A chapter of a book is numbered \(letters).\nWhat number is this?"
        return MathsProblem(
            level == .easy && dice.oneIn(2) ? chapter : "What number is the Roman numeral \(letters)?",
            .number(number, slips: misreadings(number)),
            steps: [working(number), "So \(letters) is \(grouped: number)."])
    }

    private static func write(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let number = number(&dice, level)
        let year = "A bridge was built in \(number).\nHow is this year written in Roman numerals?"
        return MathsProblem(
            level == .hard ? year : "What is \(number) in Roman numerals?",
            .number(number, slips: misreadings(number), format: .roman),
            steps: [working(number), "So \(number) is \(MathsFormat.roman.write(number))."])
    }

    private static func add(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.roll(41...199), dice.roll(14...99))
        let write = MathsFormat.roman.write
        let slips = misreadings(first).prefix(2).map { $0 + second } + [first - second]
        return MathsProblem(
            "These are Roman numerals.\nWhat is \(write(first)) + \(write(second))?",
            .number(first + second, slips: slips, format: .roman),
            steps: [
                "\(write(first)) is \(first), and \(write(second)) is \(second).",
                "\(first) + \(second) = \(first + second)", "\(first + second) is \(write(first + second)).",
            ])
    }
}
