enum SquareNumberQuestions {
    static let generator = Generator(
        maths: "squares-cubes", title: "Square and cube numbers",
        tip: "5² means 5 × 5, not 5 × 2. And 5³ means 5 × 5 × 5.",
        easy: [square, spot], medium: [combine, spot, root], hard: [combine, root])

    private static func power(_ base: Int, cubed: Bool) -> (value: Int, text: String, working: String) {
        let value = base * base * (cubed ? base : 1)
        let text = "\(base)\(cubed ? "³" : "²")"
        let factors = Array(repeating: base, count: cubed ? 3 : 2)
        return (value, text, "\(text) = \(numbers: factors, between: " × ") = \(grouped: value)")
    }

    private static func square(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let base = dice.roll(4...12)
        let (value, text, working) = power(base, cubed: false)
        let slips = [base * 2, value + 2 * base + 1, value - 2 * base + 1, base * 10 + 2, value + base]
        return MathsProblem(
            dice.pick(["What is \(text)?", "What is \(base) squared?"]),
            .number(value, slips: dice.shuffled(slips), near: base), steps: [working])
    }

    private static func spot(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let cubed = level != .easy
        let bases = cubed ? 2...6 : 3...12
        let all = bases.map { power($0, cubed: cubed).value }
        let (value, _, working) = power(dice.roll(bases), cubed: cubed)
        let decoys =
            cubed ? [6, 9, 16, 25, 36, 81, 100, 144, 225, 300] : [8, 12, 18, 24, 27, 32, 48, 56, 72, 99, 110, 125]
        return MathsProblem(
            "Which of these is a \(cubed ? "cube" : "square") number?",
            MathsProblem.pick(value, among: dice.shuffled(decoys)),
            steps: [working, "The \(cubed ? "cube" : "square") numbers go 1, \(cubed ? "" : "4, ")\(numbers: all)."])
    }

    private static func combine(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let cubed = level == .hard
        let (a, b, sign) = (dice.roll(cubed ? 3...6 : 5...12), dice.roll(3...9), dice.pick([-1, 1]))
        let (first, second) = (power(a, cubed: cubed), power(b, cubed: false))
        let (right, mark) = (first.value + sign * second.value, sign < 0 ? "−" : "+")
        let doubled = a * (cubed ? 3 : 2) + sign * b * 2
        let slips = [doubled, power(a + sign * b, cubed: false).value, first.value + sign * b * 2]
        return MathsProblem(
            "What is \(first.text) \(mark) \(second.text)?",
            .number(right, slips: dice.shuffled(slips + [first.value - sign * second.value])),
            steps: [first.working, second.working, "\(first.value) \(mark) \(second.value) = \(right)"])
    }

    private static func root(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (base, extra) = (dice.roll(5...12), level == .hard ? dice.roll(5...30) : 0)
        let (value, _, working) = power(base, cubed: false)
        let action = extra > 0 ? "squares it and adds \(extra)" : "squares it"
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) thinks of a positive number\(extra > 0 ? "," : " and") \(action). "
                + "The answer is \(value + extra).\nWhat was the number?",
            .number(base, slips: dice.shuffled([value / 2, base - 1, base * 2])),
            steps: [extra > 0 ? "\(value + extra) − \(extra) = \(value)" : "", working, "So the number was \(base)."])
    }
}
