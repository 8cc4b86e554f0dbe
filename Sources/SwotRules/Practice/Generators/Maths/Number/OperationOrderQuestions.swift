enum OperationOrderQuestions {
    static let generator = Generator(
        maths: "order-of-operations", title: "Order of operations",
        tip: "Do brackets first, then squares, then × and ÷. Do + and − last, from left to right.",
        easy: [productLast, bracketFirst], medium: [quotientInside, twoProducts, bracketFirst],
        hard: [squareAndBracket, bracketInside, twoBrackets, squaredBracket, missingNumber, placeBrackets])

    private static func productLast(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (b, c) = (dice.roll(2...9) * dice.sign(), dice.roll(2...6))
        let product = b * c
        let a = dice.roll(5...19) + max(0, -product)
        return MathsProblem(
            "multiply-first", asks: "What is \(a) \(signed: b) × \(c)?",
            answer: .number(
                a + product,
                slips: [
                    (a + b) * c: "worked from left to right, but × comes first", a + b + c: "read the × as +",
                    a - product: "mixed up + and −",
                ]),
            hints: "Multiplying comes before adding and subtracting.",
            "Work out \(abs(b)) × \(c) first, then go back to the \(a).",
            steps: "Multiply first: \(abs(b)) × \(c) = \(abs(product))", "\(a) \(signed: product) = \(a + product)")
    }

    private static func bracketFirst(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (a, gap, c) = (dice.roll(3...9), dice.roll(level == .easy ? 3...9 : 11...19), dice.roll(2...9))
        let b = c + gap
        return MathsProblem(
            "brackets-first", asks: "What is \(a) × (\(b) − \(c))?",
            answer: .number(
                a * gap, near: .table(a),
                slips: [
                    a * b - c: "ignored the brackets", a + gap: "read the × as +",
                    a * (b + c): "added inside the brackets",
                ]),
            hints: "Brackets come first.", "Work out \(b) − \(c), then multiply by \(a).",
            steps: "Brackets first: \(b) − \(c) = \(gap)", "\(a) × \(gap) = \(a * gap)")
    }

    private static func quotientInside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (c, share, d) = (dice.roll(2...6), dice.roll(2...8), dice.roll(2...9))
        let (a, b) = (c * dice.roll(share + 2...share + 9), c * share)
        let rest = a - share
        return MathsProblem(
            "divide-first", asks: "What is \(a) − \(b) ÷ \(c) + \(d)?",
            answer: .number(
                rest + d,
                slips: [
                    (a - b) / c + d: "worked from left to right, but ÷ comes first",
                    rest - d: "added before subtracting", a + share + d: "read the − as +",
                ]),
            hints: "Dividing comes before adding and subtracting.",
            "Work out \(b) ÷ \(c). Then do the rest from left to right.",
            steps: "Divide first: \(b) ÷ \(c) = \(share)", "\(a) − \(share) = \(rest)", "\(adding: [rest, d])")
    }

    private static func twoProducts(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, c, d) = (dice.roll(3...9), dice.roll(3...9), dice.roll(2...9), dice.roll(2...6))
        let (left, right) = (a * b, c * d)
        return MathsProblem(
            "two-products", asks: "What is \(a) × \(b) + \(c) × \(d)?",
            answer: .number(
                left + right,
                slips: [
                    (left + c) * d: "worked from left to right, but both × come first",
                    left + c + d: "read the second × as +", a + b + right: "read the first × as +",
                ]),
            hints: "Do both multiplications before you add.", "Work out \(a) × \(b) and \(c) × \(d) separately.",
            steps: "\(a) × \(b) = \(left)", "\(c) × \(d) = \(right)", "\(adding: [left, right])")
    }

    private static func squareAndBracket(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, gap, d) = (dice.roll(6...12), dice.roll(2...5), dice.roll(2...6), dice.roll(2...9))
        let (square, product, c) = (a * a, b * gap, d + gap)
        return MathsProblem(
            "square-and-bracket", asks: "What is \(a)² − \(b) × (\(c) − \(d))?",
            answer: .number(
                square - product,
                slips: [
                    (square - b) * gap: "subtracted before multiplying",
                    a * 2 - product: "doubled \(a) instead of squaring it", square - b * c - d: "ignored the brackets",
                ]),
            hints: "Work out \(c) − \(d) and \(a)² first.", "Multiply the bracket by \(b) before you subtract.",
            steps: "Brackets first: \(c) − \(d) = \(gap)", "\(a)² = \(square)", "\(b) × \(gap) = \(product)",
            "\(square) − \(product) = \(square - product)")
    }

    private static func bracketInside(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, share, e) = (dice.roll(5...30), dice.roll(3...9), dice.roll(2...5))
        let (c, d) = (dice.roll(2...6), dice.roll(2...6))
        let (b, product) = (share * (c + d), share * e)
        return MathsProblem(
            "divide-then-multiply", asks: "What is \(a) + \(b) ÷ (\(c) + \(d)) × \(e)?",
            answer: .number(
                a + product,
                slips: [
                    (a + share) * e: "added before multiplying", product: "forgotten to add the \(a)",
                    a + share + e: "read the × as +",
                ]),
            hints: "Start with the bracket, \(c) + \(d).", "Do ÷ and × from left to right. Add the \(a) last.",
            steps: "Brackets first: \(adding: [c, d])", "\(b) ÷ \(c + d) = \(share)", "\(share) × \(e) = \(product)",
            "\(adding: [a, product])")
    }

    private static func twoBrackets(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, gap, d) = (dice.roll(3...9), dice.roll(4...9), dice.roll(3...8), dice.roll(2...9))
        let (e, share) = (dice.roll(2...4), dice.roll(3...9))
        let (product, c, taken) = ((a + b) * gap, d + gap, e * share)
        let unbracketed = a + b * c - d
        return MathsProblem(
            "two-brackets", asks: "What is (\(a) + \(b)) × (\(c) − \(d)) − \(taken) ÷ \(e)?",
            answer: .number(
                product - share,
                slips: [
                    (product - taken).over(e): "subtracted before dividing",
                    unbracketed - share: "ignored the brackets",
                    product + share: "added at the end instead of subtracting",
                ]),
            hints: "Work out both brackets, then multiply them.", "Work out \(taken) ÷ \(e) before you subtract.",
            steps: "The brackets make \(a + b) and \(gap).", "\(a + b) × \(gap) = \(product)",
            "\(taken) ÷ \(e) = \(share)", "\(product) − \(share) = \(product - share)")
    }

    private static func squaredBracket(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, gap, d) = (dice.roll(5...30), dice.roll(2...5), dice.roll(3...7), dice.roll(2...9))
        let (square, product) = (gap * gap, b * gap * gap)
        return MathsProblem(
            "squared-bracket", asks: "What is \(a) + \(b) × (\(d + gap) − \(d))²?",
            answer: .number(
                a + product,
                slips: [
                    a + product * b: "multiplied by \(b) before squaring",
                    a + b * gap * 2: "doubled the bracket instead of squaring it",
                    (a + b) * square: "added before multiplying",
                ]),
            hints: "Work out \(d + gap) − \(d), and square only that.", "Multiply by \(b) next. Add the \(a) last.",
            steps: "Brackets first: \(d + gap) − \(d) = \(gap)", "\(gap)² = \(square)", "\(b) × \(square) = \(product)",
            "\(adding: [a, product])")
    }

    private static func missingNumber(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (a, b, gap, c) = (dice.roll(5...30), dice.roll(3...8), dice.roll(4...12), dice.roll(2...7))
        let end = a + b * gap
        return MathsProblem(
            "missing-number", asks: "Which number goes in the box?", "\(a) + \(b) × (□ − \(c)) = \(end)",
            answer: .number(
                gap + c,
                slips: [
                    gap: "stopped at the value of the bracket", gap - c: "taken \(c) away instead of adding it back",
                    b * gap + c: "forgotten to divide by \(b)",
                ]),
            hints: "The \(a) is added last, so undo that first.", "Divide by \(b) to find what the bracket is worth.",
            steps: "\(end) − \(a) = \(b * gap)", "The bracket: \(b * gap) ÷ \(b) = \(gap)",
            "The box: \(adding: [gap, c])")
    }

    private static func placeBrackets(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let n = dice.numbers(5, in: 2...7)
        let (a, b, c, d, e) = (n[0], n[1], n[2], n[3], n[4])
        let (bc, de, cd) = (b * c, d * e, c + d)
        var ways: [(sum: MathsText, next: MathsText, value: Int)] = []
        ways.append(("(\(a) + \(b)) × \(c) + \(d) × \(e)", "\(a + b) × \(c) + \(d) × \(e)", (a + b) * c + de))
        ways.append(("\(a) + \(b) × (\(c) + \(d)) × \(e)", "\(a) + \(b) × \(cd) × \(e)", a + b * cd * e))
        ways.append(("\(a) + (\(b) × \(c) + \(d)) × \(e)", "\(a) + \(bc + d) × \(e)", a + (bc + d) * e))
        ways.append(("\(a) + \(b) × (\(c) + \(d) × \(e))", "\(a) + \(b) × \(c + de)", a + b * (c + de)))
        ways.append(("(\(a) + \(b) × \(c) + \(d)) × \(e)", "\(a + bc + d) × \(e)", (a + bc + d) * e))
        let right = dice.pick(ways)
        let others = ways.filter { $0.value != right.value }
        guard others.count == ways.count - 1 else { return nil }
        return MathsProblem(
            "place-brackets", asks: "Which of these equals \(right.value)?",
            answer: .text(
                right.sum,
                wrong: others.map { ($0.sum, "With the brackets there, it is \($0.next), which makes \($0.value).") }),
            hints: "Work out each one, starting inside its brackets.",
            "Multiply before you add, inside brackets too. Stop when you reach \(right.value).",
            steps: "Try \(right.sum).", "Do the brackets first: \(right.next) = \(right.value)")
    }
}
