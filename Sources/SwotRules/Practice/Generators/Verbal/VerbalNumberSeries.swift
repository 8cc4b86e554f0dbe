/// Find the rule of a row of numbers, and give the next.
enum VerbalNumberSeries {
    static var generator: Generator {
        Generator(
            type: "number-series", subject: .verbal, title: "Number series",
            tip: "Write the jump between each pair of numbers. If the jumps make no sense, try every other number.",
            make: make)
    }

    private struct Series {
        let skill: String
        /// The last is the answer.
        let terms: [Int]
        /// What to look at.
        let clue: String
        /// What that shows.
        let rule: String
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let series: Series =
            switch (recipe.difficulty, dice.roll(0...8)) {
            case (.easy, 0), (.medium, 0): scaling(by: recipe.difficulty.choose(2, 3, 3), &dice)
            case (.easy, 1), (.medium, 1), (.medium, 2): cycling(through: 2, &dice)
            case (.easy, _): cycling(through: 1, &dice)
            case (.medium, 3), (.medium, 4): woven(growth: 0, &dice)
            case (.medium, 5): adding(last: 2, &dice)
            case (.medium, _): growing(by: dice.roll(1...3), &dice)
            case (.hard, 0): woven(growth: 1, &dice)
            case (.hard, 1): adding(last: 2, &dice)
            case (.hard, 2): adding(last: 3, &dice)
            case (.hard, 3): cycling(through: 3, &dice)
            case (.hard, 4): twoSteps(&dice)
            case (.hard, 5): takingTurns(&dice)
            case (.hard, 6): squares(&dice)
            case (.hard, 7): growing(by: dice.roll(4...7), &dice)
            case (.hard, _): multiplyingJumps(&dice)
            }
        let shown = Array(series.terms.dropLast())
        let (last, next) = (shown[shown.count - 1], series.terms[shown.count])
        guard next > 4, series.terms.allSatisfy({ (1...999).contains($0) }) else { return nil }
        let task = WordTask(
            skill: series.skill, prompt: "Which number comes next?\n**\(list(shown)), (?)**",
            hints: [
                "Write the jump between each pair of numbers, starting from \(shown[0]) to \(shown[1]).", series.clue,
            ],
            steps: [series.clue, series.rule, "So the next number is **\(next)**."])
        let slips = [
            (2 * last - shown[shown.count - 2], "That repeats the last jump, but the jumps are not all the same."),
            (2 * last - next, "That jump is the right size, but it goes the wrong way."),
            (2 * next - last, "That makes the jump twice. You need only the very next number."),
        ]
        return task.choosing(number: next, slips: dice.pick(2, from: slips), &dice) {
            "That would be a jump of \(WordProse.signed($0 - last)) from \(last), which does not fit the pattern."
        }
    }

    private static func list(_ numbers: [Int]) -> String { numbers.map { String($0) }.joined(separator: ", ") }

    /// Adds terms to these, each made from all that came before.
    private static func extend(_ start: [Int], by count: Int, _ next: ([Int]) -> Int) -> [Int] {
        (0..<count).reduce(start) { terms, _ in terms + [next(terms)] }
    }

    private static func jumping(_ skill: String, from start: Int, by jumps: [Int], _ pattern: String) -> Series {
        let signed = jumps.map { WordProse.signed($0) }
        return Series(
            skill: skill, terms: extend([start], by: jumps.count) { $0[$0.count - 1] + jumps[$0.count - 1] },
            clue: "The jumps are \(signed.dropLast().joined(separator: ", ")).",
            rule: "They \(pattern), so the next jump is \(signed[jumps.count - 1]).")
    }

    private static func cycling(through length: Int, _ dice: inout Dice) -> Series {
        let turns = dice.pick(length, from: Array(2...9)).map { $0 * dice.pick([1, 1, -1]) }
        let jumps = (0..<3 + 2 * length).map { turns[$0 % length] }
        let pattern = ["stay the same", "take turns", "repeat in threes"][length - 1]
        return jumping(length == 1 ? "steady" : "repeating-jumps", from: dice.roll(1...60), by: jumps, pattern)
    }

    private static func growing(by growth: Int, _ dice: inout Dice) -> Series {
        let (first, sign, shrinks) = (dice.roll(1...5), dice.pick([1, -1]), dice.oneIn(3))
        let jumps = (0..<6).map { sign * (first + growth * (shrinks ? 5 - $0 : $0)) }
        let pattern = "\(shrinks ? "shrink" : "grow") by \(growth) each time"
        return jumping("changing-jumps", from: dice.roll(1...60) + (sign < 0 ? 20 * growth : 0), by: jumps, pattern)
    }

    private static func multiplyingJumps(_ dice: inout Dice) -> Series {
        let (first, factor) = (dice.roll(1...5) * dice.pick([1, 1, -1]), dice.pick([2, 2, 3]))
        let jumps = extend([first], by: 4) { $0[$0.count - 1] * factor }
        return jumping("changing-jumps", from: dice.roll(2...99), by: jumps, "are multiplied by \(factor) each time")
    }

    private static func scaling(by factor: Int, _ dice: inout Dice) -> Series {
        let terms = extend([dice.roll(1...12)], by: 4) { $0[$0.count - 1] * factor }
        let rises = dice.oneIn(2)
        return Series(
            skill: "multiplying", terms: rises ? terms : terms.reversed(),
            clue: "The jumps change fast, so try multiplying or dividing.",
            rule: "Each number is the one before \(rises ? "multiplied" : "divided") by \(factor).")
    }

    private static func twoSteps(_ dice: inout Dice) -> Series {
        let (factor, shift) = (dice.pick([2, 2, 3]), dice.pick([-3, -2, -1, 1, 2, 3]))
        return Series(
            skill: "multiplying",
            terms: extend([dice.roll(4...9)], by: 7 - factor) { $0[$0.count - 1] * factor + shift },
            clue: "Multiply each number by \(factor), and compare that with the next one.",
            rule: "Each time, multiply by \(factor) and then \(shift > 0 ? "add" : "take away") \(abs(shift)).")
    }

    private static func takingTurns(_ dice: inout Dice) -> Series {
        let (shift, turn) = (dice.pick([-3, -2, -1, 1, 2, 3, 4, 5]), dice.roll(0...1))
        let terms = extend([dice.roll(7...12)], by: 7) {
            $0.count % 2 == turn ? $0[$0.count - 1] * 2 : $0[$0.count - 1] + shift
        }
        return Series(
            skill: "multiplying", terms: terms, clue: "Two different steps take turns, and one of them multiplies.",
            rule: "The steps are ×2 and \(WordProse.signed(shift)), and it is the turn of "
                + (turn == 1 ? "×2." : WordProse.signed(shift) + "."))
    }

    private static func squares(_ dice: inout Dice) -> Series {
        let (first, shift) = (dice.roll(2...7), dice.pick([-2, -1, 1, 2, 3]))
        let plain = (first...first + 5).map { $0 * $0 }
        return Series(
            skill: "squares", terms: plain.map { $0 + shift },
            clue: "Compare them with the square numbers \(list(plain.dropLast())).",
            rule:
                "Each is \(abs(shift)) \(shift > 0 ? "more" : "less") than a square, and the next square is \(plain[5])."
        )
    }

    private static func woven(growth: Int, _ dice: inout Dice) -> Series {
        let starts = [dice.roll(2...40), dice.roll(2...40)]
        let jumps = dice.pick(2, from: [-5, -4, -3, -2, 2, 3, 4, 5, 6, 7])
        let count = dice.roll(8...9) + growth
        let turn = (count - 1) % 2
        let change = growth * jumps[turn].signum()
        let terms = extend(starts, by: count - 2) { terms in
            let side = terms.count % 2
            return terms[terms.count - 2] + jumps[side] + (side == turn ? change * (terms.count / 2 - 1) : 0)
        }
        let own = terms.indices.dropLast().filter { $0 % 2 == turn }.map { terms[$0] }
        let jump = WordProse.signed(terms[count - 1] - terms[count - 3])
        return Series(
            skill: "two-series", terms: terms, clue: "Two series take turns. The one that you need goes \(list(own)).",
            rule: growth == 0 ? "Its jumps are all \(jump)." : "Its jumps grow by 1, so the next is \(jump).")
    }

    private static func adding(last count: Int, _ dice: inout Dice) -> Series {
        let terms = extend((0..<count).map { _ in dice.roll(1...9) }, by: 5) { $0.suffix(count).reduce(0, +) }
        let sum = terms.dropLast().suffix(count).map { String($0) }.joined(separator: " + ")
        return Series(
            skill: "adding-terms", terms: terms, clue: "Try adding neighbours together, and look at what comes next.",
            rule: "Each number is the \(count == 2 ? "two" : "three") before it added together, so work out \(sum).")
    }
}
