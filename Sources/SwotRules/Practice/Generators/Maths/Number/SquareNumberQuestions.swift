enum SquareNumberQuestions {
    static let generator = Generator(
        maths: "squares-cubes", title: "Square and cube numbers",
        tip: "5² means 5 × 5, not 5 × 2. And 5³ means 5 × 5 × 5.",
        easy: [square, spot], medium: [combine, spot, root],
        hard: [combine, root, between, twoSquares, largestSquare, cubeRoot])

    private static func power(_ base: Int, cubed: Bool = false) -> (value: Int, text: MathsText, working: MathsText) {
        let value = base * base * (cubed ? base : 1)
        let text: MathsText = "\(base)\(cubed ? "³" : "²")"
        return (value, text, "\(numbers: Array(repeating: base, count: cubed ? 3 : 2), between: " × ") = \(value)")
    }

    private static func square(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let base = dice.roll(4...12)
        let (value, text, working) = power(base)
        return MathsProblem(
            "square", asks: dice.oneIn(2) ? "What is \(text)?" : "What is \(base) squared?",
            answer: .number(
                value, near: .table(base),
                slips: [
                    base * 2: "doubled \(base) instead of multiplying it by itself",
                    power(base + 1).value: "squared \(base + 1)", power(base - 1).value: "squared \(base - 1)",
                ]),
            hints: "To square a number, multiply it by itself.", "Picture \(base) rows of \(base) dots.",
            steps: "\(text) means \(base) multiplied by itself.", working)
    }

    private static func spot(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (cubed, name) = level == .easy ? (false, "square") : (true, "cube")
        let all = (1...(cubed ? 8 : 15)).map { power($0, cubed: cubed).value }
        let (value, _, working) = power(dice.roll(cubed ? 3...7 : 4...12), cubed: cubed)
        let others = dice.numbers(16, in: value / 3...value * 3 / 2).filter { !all.contains($0) }
        return MathsProblem(
            "spot-\(name)", asks: "Which of these is a \(name) number?",
            answer: .pick(value, among: others) { (other: Int) in
                let below = all.count { $0 < other }
                return
                    "\(other) lies between \(power(below, cubed: cubed).text) and \(power(below + 1, cubed: cubed).text), so it is not a \(name) number."
            },
            hints: "A \(name) number is made like this: \(power(2, cubed: cubed).working).",
            "List the \(name) numbers in order until you meet one of the options.",
            steps: "The \(name) numbers go \(numbers: all.filter { $0 <= value }).", working)
    }

    private static func combine(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let cubed = level == .hard
        let (a, b, sign) = (dice.roll(cubed ? 4...7 : 5...12), dice.roll(3...9), dice.sign())
        let (first, second) = (power(a, cubed: cubed), power(b))
        let (change, times) = (sign * second.value, cubed ? 3 : 2)
        let doubled = sign * b * 2
        return MathsProblem(
            "combine-powers", asks: "What is \(first.text) \(sign < 0 ? "−" : "+") \(second.text)?",
            answer: .number(
                first.value + change,
                slips: [
                    a * times + doubled: "multiplied by the small raised numbers",
                    first.value + doubled: "doubled \(b) instead of squaring it",
                    first.value - change: "mixed up + and −",
                ]),
            hints: "Work out \(first.text) and \(second.text) separately.",
            "The small raised number says how many \(a)s to multiply together.",
            steps: first.working, second.working, "\(first.value) \(signed: change) = \(first.value + change)")
    }

    private static func root(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (base, extra, times) = (dice.roll(5...13), dice.roll(5...30), level == .hard ? dice.roll(2...4) : 1)
        let (value, _, working) = power(base)
        let (end, middle): (Int, MathsText) = (value * times + extra, times > 1 ? ", multiplies by \(times)" : "")
        return MathsProblem(
            "undo-square", asks: "\(dice.child()) thinks of a positive number, squares it\(middle) and adds \(extra).",
            "The answer is \(end).", "What was the number?",
            answer: .number(
                base, near: .by(1, "mixed up two square numbers"),
                slips: [
                    value.over(2): "halved instead of undoing the square", value: "stopped before undoing the square",
                ]),
            hints: "Work backwards. Start by taking \(extra) from \(end).",
            "Last of all, ask which number times itself makes what is left.",
            steps: "\(end) − \(extra) = \(value * times)", times > 1 ? "\(value * times) ÷ \(times) = \(value)" : "",
            working, "So the number was \(base).")
    }

    private static func between(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let first = dice.roll(4...10)
        let squares = (first...first + 2).map { $0 * $0 }
        let (low, high, right) = (squares[0] - dice.roll(1...6), squares[2] + dice.roll(1...9), squares.total)
        return MathsProblem(
            "squares-between", asks: "What is the sum of all the square numbers between \(low) and \(high)?",
            answer: .number(
                right,
                slips: [
                    right - squares[0]: "missed \(squares[0])", right - squares[2]: "missed \(squares[2])",
                    right + power(first - 1).value: "included a square that is less than \(low)",
                ]),
            hints: "List the square numbers until you pass \(high).", "Keep only those above \(low), and add them.",
            steps: "The squares are \(numbers: squares).", "\(adding: squares)")
    }

    private static func twoSquares(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (known, right) = (dice.roll(4...12), dice.roll(5...13))
        let (first, second) = (power(known), power(right))
        let total = first.value + second.value
        return MathsProblem(
            "missing-square", asks: "Which number goes in the box?", "\(first.text) + □² = \(total)",
            answer: .number(
                right, near: .by(1, "mixed up two square numbers"),
                slips: [
                    second.value: "stopped before undoing the square",
                    second.value.over(2): "halved instead of undoing the square",
                ]),
            hints: "Work out \(first.text), and take it from \(total).",
            "Which number times itself makes what is left?",
            steps: first.working, "\(total) − \(first.value) = \(second.value)", second.working)
    }

    private static func largestSquare(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let side = dice.roll(8...14)
        let spare = dice.roll(5...2 * side)
        let tiles = side * side + spare
        return MathsProblem(
            "largest-square",
            asks: "\(dice.child()) has \(tiles) square tiles, and makes the largest solid square that is possible.",
            "How many tiles are left over?",
            answer: .number(
                spare,
                slips: [
                    2 * side + 1 - spare: "counted up to the next square number",
                    spare + 2 * side - 1: "made a smaller square than you could", side: "given the length of a side",
                ]),
            hints: "A solid square uses a square number of tiles.",
            "Find the largest square number below \(tiles), and subtract it.",
            steps: power(side).working, "The next square, \(power(side + 1).value), is too large.",
            "\(tiles) − \(side * side) = \(spare)")
    }

    private static func cubeRoot(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (base, extra) = (dice.roll(3...9), dice.roll(4...19))
        let (cube, square) = (power(base, cubed: true), power(base))
        return MathsProblem(
            "cube-to-square", asks: "The cube of a number is \(extra) more than \(cube.value - extra).",
            "What is the square of the number?",
            answer: .number(
                square.value, near: .table(base),
                slips: [
                    base: "stopped at the number itself", base * 2: "doubled the number instead of squaring it",
                    power(base + 1).value: "taken the number to be \(base + 1)",
                    power(base - 1).value: "taken the number to be \(base - 1)",
                ]),
            hints: "The cube is \(cube.value - extra) + \(extra).",
            "Try cubing small numbers until you reach it. Then square the one that works.",
            steps: "\(adding: [cube.value - extra, extra])", cube.working, square.working)
    }
}
