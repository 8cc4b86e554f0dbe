/// Find the rule of a row of numbers, and give the next.
enum VerbalNumberSeries {
    static var generator: Generator {
        Generator(
            type: "number-series", subject: .verbal, title: "Number series",
            tip: "Write the jump between each pair of numbers. If the jumps make no sense, try every other number.",
            make: make)
    }

    /// The last of the terms is the answer.
    private struct Series {
        let terms: [Int]
        let rule: String
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let series: Series =
            switch (recipe.difficulty, dice.roll(0...2)) {
            case (.easy, _): steady(&dice)
            case (.medium, 0): growing(&dice)
            case (.medium, 1): alternating(&dice)
            case (.medium, _): scaling(&dice)
            case (.hard, 0): woven(&dice)
            case (.hard, 1): adding(&dice)
            case (.hard, _): doublingJumps(&dice)
            }
        guard series.terms.allSatisfy({ (1...999).contains($0) }) else { return nil }
        let shown = Array(series.terms.dropLast())
        let next = series.terms[shown.count]
        let last = shown[shown.count - 1]
        let lastJump = last - shown[shown.count - 2]
        // Repeating the last jump, going the wrong way, and jumping twice.
        let slips = [last + lastJump, 2 * last - next, 2 * next - last]
        guard let answer = Answer.verbalNumber(next, slips: dice.pick(2, from: slips), dice: &dice) else { return nil }
        return Question(
            prompt: "Which number comes next?\n**\(list(shown)), (?)**", answer: answer,
            explanation: "\(series.rule) The answer is **\(next)**.")
    }

    private static func list(_ numbers: [Int]) -> String { numbers.map { String($0) }.joined(separator: ", ") }

    private static func signed(_ jump: Int) -> String { jump < 0 ? "−\(-jump)" : "+\(jump)" }

    private static func jumping(from start: Int, by jumps: [Int], _ pattern: String) -> Series {
        let terms = jumps.reduce(into: [start]) { $0.append($0[$0.count - 1] + $1) }
        let seen = jumps.dropLast().map { signed($0) }.joined(separator: ", ")
        let next = signed(jumps[jumps.count - 1])
        return Series(terms: terms, rule: "The jumps are \(seen). \(pattern), so the next jump is \(next).")
    }

    private static func steady(_ dice: inout Dice) -> Series {
        let jump = dice.roll(2...9) * dice.pick([1, 1, -1])
        return jumping(from: dice.roll(1...60), by: Array(repeating: jump, count: 5), "They stay the same")
    }

    private static func growing(_ dice: inout Dice) -> Series {
        let (first, growth, sign) = (dice.roll(1...5), dice.roll(1...3), dice.pick([1, -1]))
        let jumps = (0..<5).map { sign * (first + growth * $0) }
        return jumping(from: dice.roll(1...70), by: jumps, "They grow by \(growth) each time")
    }

    private static func alternating(_ dice: inout Dice) -> Series {
        let sizes = dice.pick(2, from: Array(2...9))
        let turns = dice.shuffled([sizes[0], sizes[1] * dice.pick([1, -1])])
        return jumping(from: dice.roll(5...40), by: (0..<6).map { turns[$0 % 2] }, "They take turns")
    }

    private static func scaling(_ dice: inout Dice) -> Series {
        let factor = dice.pick([2, 2, 3])
        let terms = (0..<4).reduce(into: [dice.roll(1...(factor == 2 ? 15 : 5))]) { $0.append($0[$1] * factor) }
        return dice.oneIn(2)
            ? Series(terms: terms, rule: "Each number is the one before multiplied by \(factor).")
            : Series(terms: terms.reversed(), rule: "Each number is the one before divided by \(factor).")
    }

    private static func woven(_ dice: inout Dice) -> Series {
        let starts = [dice.roll(2...40), dice.roll(2...40)]
        let jumps = dice.pick(2, from: [-5, -4, -3, -2, 2, 3, 4, 5, 6, 7])
        let count = dice.roll(8...9)
        let terms: [Int] = (0..<count).map { starts[$0 % 2] + jumps[$0 % 2] * ($0 / 2) }
        let turn = (count - 1) % 2
        let own = terms.indices.dropLast().filter { $0 % 2 == turn }.map { terms[$0] }
        return Series(
            terms: terms,
            rule: "Two series take turns. The one you need goes \(list(own)), with jumps of \(signed(jumps[turn])).")
    }

    private static func adding(_ dice: inout Dice) -> Series {
        let terms = (0..<5).reduce(into: [dice.roll(1...9), dice.roll(2...12)]) { $0.append($0[$1] + $0[$1 + 1]) }
        return Series(terms: terms, rule: "Each number is the two before it added together: \(terms[4]) + \(terms[5]).")
    }

    private static func doublingJumps(_ dice: inout Dice) -> Series {
        let first = dice.roll(1...5) * dice.pick([1, 1, -1])
        return jumping(from: dice.roll(2...99), by: [1, 2, 4, 8, 16].map { $0 * first }, "They double each time")
    }
}
