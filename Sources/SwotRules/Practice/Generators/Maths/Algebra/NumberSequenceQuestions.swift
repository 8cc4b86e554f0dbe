enum NumberSequenceQuestions {
    static let generator = Generator(
        maths: "sequences", title: "Sequences",
        tip: "Write the gap between each pair of terms. To reach the 20th term from the 1st, you make 19 jumps.",
        easy: [next, middle], medium: [next, middle, rule], hard: [farTerm, formula, position])

    private static func terms(_ first: Int, _ step: Int, count: Int) -> [Int] { (0..<count).map { first + $0 * step } }

    private static func next(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let step = level == .easy ? dice.roll(3...12) : -dice.roll(6...15)
        let shown = terms(level == .easy ? dice.roll(2...40) : dice.roll(-2 * step...(-4 * step - 1)), step, count: 4)
        let right = shown[3] + step
        return MathsProblem(
            "What is the next term in this sequence?\n\(numbers: shown), …",
            .number(
                right, slips: dice.shuffled([right + step, abs(right), right - step.signum()]), format: .signed("")),
            steps: [
                "The terms go \(step > 0 ? "up" : "down") by \(abs(step)) each time.",
                "\(grouped: shown[3]) \(step > 0 ? "+" : "−") \(abs(step)) = \(grouped: right)",
            ])
    }

    private static func middle(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let unit = level == .easy ? 1_000 : 50
        let (step, gap) = (dice.roll(3...15) * unit, dice.roll(1...3))
        let all = terms(dice.roll(5...60) * unit, step, count: 5)
        let shown = all.indices.map { $0 == gap ? "□" : "\(thousandths: all[$0])" }
        return MathsProblem(
            "Which number is missing from this sequence?\n" + shown.joined(separator: ", "),
            .number(all[gap], slips: [], near: unit, format: .thousandths("")),
            steps: [
                "The terms go up by \(thousandths: step) each time.",
                "\(thousandths: all[gap - 1]) + \(thousandths: step) = \(thousandths: all[gap])",
            ])
    }

    private static func rule(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (times, add) = (dice.roll(2...3), dice.roll(1...6))
        var all = [dice.roll(2...7)]
        for index in 0..<3 { all.append(all[index] * times + add) }
        return MathsProblem(
            "A sequence starts at \(all[0]). The rule is: multiply by \(times), then add \(add).\nWhat is the 4th term?",
            .number(
                all[3], slips: dice.shuffled([all[2], all[3] * times + add, all[3] - add, (all[2] + add) * times])),
            steps: (0..<3).map { "\(["2nd", "3rd", "4th"][$0]) term: \(all[$0]) × \(times) + \(add) = \(all[$0 + 1])" })
    }

    private static func farTerm(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, step, place) = (dice.roll(2...15), dice.roll(3...9), dice.pick([15, 20, 25, 30, 40, 50, 100]))
        let right = first + (place - 1) * step
        return MathsProblem(
            "What is the \(place)th term of this sequence?\n\(numbers: terms(first, step, count: 4)), …",
            .number(right, slips: dice.shuffled([right + step, place * step, right - first]), near: step),
            steps: [
                "Each jump is \(step). There are \(place - 1) jumps to the \(place)th term.",
                "\(place - 1) × \(step) = \(right - first)", "\(first) + \(right - first) = \(right)",
            ])
    }

    private static func position(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (step, place) = (dice.roll(2...5), dice.roll(12...30))
        let (first, jumps) = (step + dice.roll(1...2), place - 1)
        let sticks = first + jumps * step
        return MathsProblem(
            "The table shows how many sticks make each pattern in a sequence.\nWhich pattern has \(sticks) sticks?",
            table: [["Pattern", "Sticks"]] + (0..<3).map { ["\($0 + 1)", "\(first + $0 * step)"] },
            .number(place, slips: dice.shuffled([jumps, sticks / first, place + 1])),
            steps: [
                "Each pattern adds \(step) sticks.", "\(sticks) − \(first) = \(jumps * step)",
                "\(jumps * step) ÷ \(step) = \(jumps) jumps after pattern 1", "That is pattern \(place).",
            ])
    }

    private static func formula(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let step = dice.roll(3...9)
        let extra = dice.roll(1...step - 1) * dice.pick([-1, 1])
        let write = { (a: Int, b: Int) in
            "\(a == 1 ? "" : String(a))n" + (b == 0 ? "" : " \(b < 0 ? "−" : "+") \(abs(b))")
        }
        let first = step + extra
        let slips = [
            (step, first), (1, step), (first, step), (step, -extra), (step + 1, extra - 1), (step - 1, extra + 1),
        ]
        return MathsProblem(
            "Which is the rule for the nth term of this sequence?\n\(numbers: terms(first, step, count: 4)), …",
            .text(write(step, extra), wrong: dice.shuffled(slips).map { write($0, $1) }),
            steps: [
                "The gap is \(step), so start with \(step)n: \(numbers: terms(step, step, count: 4))",
                "Each term is \(abs(extra)) \(extra < 0 ? "less" : "more") than that.",
                "So the rule is \(write(step, extra)).",
            ])
    }
}
