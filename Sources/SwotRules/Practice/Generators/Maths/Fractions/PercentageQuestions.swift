enum PercentageQuestions {
    static let generator = Generator(
        maths: "percentages", title: "Percentages",
        tip: "Per cent means out of 100. Find an easy piece first, such as 10% or 25%, and build from it.",
        easy: [share, score], medium: [share, score, change], hard: [change, original])

    /// The largest easy piece that a percentage is made of, such as 25 for 75%.
    private static func piece(of percent: Int) -> Int { MathsFraction.commonFactor(percent, 100) }

    private static func working(_ percent: Int, of total: Int) -> [String] {
        let piece = piece(of: percent)
        let one = total * piece / 100
        return [
            "\(piece)% of \(total) is \(total) ÷ \(100 / piece) = \(one)",
            piece == percent ? "" : "\(percent)% is \(one) × \(percent / piece) = \(total * percent / 100)",
        ]
    }

    private static func share(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let percent = dice.pick(level == .easy ? [10, 20, 25, 50, 75] : [5, 15, 30, 35, 40, 45, 60, 70, 80])
        let total = dice.roll(level == .easy ? 2...12 : 6...32) * 20
        let right = total * percent / 100
        return MathsProblem(
            dice.pick([
                "What is \(percent)% of \(total)?",
                "A school has \(total) pupils. \(percent)% of them walk to school.\nHow many pupils walk?",
            ]),
            .number(right, slips: dice.shuffled([total - right, total / 10, percent, right * 2]), near: total / 20),
            steps: working(percent, of: total))
    }

    private static func score(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let total = dice.pick(level == .easy ? [10, 50] : [20, 25])
        let (marks, times) = (dice.roll(total / 3...total - 1), 100 / total)
        let right = marks * times
        let near = (-4...4).map { right + $0 * times }
        let wrong = ([marks, 100 - right] + dice.shuffled(near)).filter { $0 > 0 && $0 < 100 }
        return MathsProblem(
            "\(dice.pick(MathsCast.children)) scores \(marks) out of \(total) in a quiz.\nWhat is this as a percentage?",
            .text("\(right)%", wrong: dice.shuffled(Array(wrong.prefix(7))).map { "\($0)%" }),
            steps: ["\(total) × \(times) = 100", "\(marks) × \(times) = \(right)", "{\(right)/100} is \(right)%."])
    }

    private static func change(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let percent = dice.pick(level == .hard ? [5, 15, 35, 45] : [10, 20, 25, 30])
        let (price, sign) = (dice.roll(2...18) * 20, level == .hard ? dice.pick([-1, 1]) : -1)
        let part = price * percent / 100
        let right = price + sign * part
        let event = sign < 0 ? "In a sale, it has \(percent)% off." : "The price goes up by \(percent)%."
        return MathsProblem(
            "A \(dice.pick(["bike", "tent", "guitar", "scooter"])) costs £\(price). \(event)\nWhat is the new price?",
            .number(
                right, slips: dice.shuffled([part, price + sign * percent, price - sign * part]), near: price / 20,
                format: .pounds),
            steps: working(percent, of: price) + ["£\(price) \(sign < 0 ? "−" : "+") £\(part) = £\(right)"])
    }

    private static func original(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (percent, price) = (dice.pick([10, 20, 25, 30, 40]), dice.roll(2...12) * 20)
        let (paid, piece) = (price * (100 - percent) / 100, piece(of: percent))
        let one = price * piece / 100
        return MathsProblem(
            "A \(dice.pick(["coat", "module", "camera"])) has \(percent)% off in a sale. It now costs £\(paid).\n"
                + "What did it cost **before** the sale?",
            .number(
                price, slips: [paid + paid * percent / 100, paid + percent, price - paid], near: 10, format: .pounds),
            steps: [
                "£\(paid) is \(100 - percent)% of the old price.",
                "\(piece)% is £\(paid) ÷ \((100 - percent) / piece) = £\(one)",
                "100% is £\(one) × \(100 / piece) = £\(price)",
            ])
    }
}
