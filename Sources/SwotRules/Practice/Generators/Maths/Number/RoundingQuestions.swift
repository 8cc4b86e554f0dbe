enum RoundingQuestions {
    static let generator = Generator(
        maths: "rounding", title: "Rounding",
        tip: "Find the round numbers on either side. Choose the nearer one. Exactly halfway rounds up.",
        easy: [whole], medium: [whole, decimal], hard: [decimal, limit, estimate])

    private static func rounded(_ value: Int, to unit: Int) -> Int { (value + unit / 2) / unit * unit }

    private static func problem(_ prompt: String, _ value: Int, unit: Int, format: MathsFormat) -> MathsProblem? {
        guard value % unit != 0 else { return nil }
        let (below, right) = (value / unit * unit, rounded(value, to: unit))
        let wrongWay = right == below ? below + unit : below
        let slips = [wrongWay, rounded(value, to: unit * 10), rounded(value, to: max(1, unit / 10))]
        let position = right == below ? "below" : value % unit * 2 == unit ? "exactly" : "past"
        let verdict = "is \(position) halfway, so it rounds \(right == below ? "down" : "up")"
        return MathsProblem(
            prompt, .number(right, slips: slips, near: unit, format: format),
            steps: [
                "\(format.write(value)) lies between \(format.write(below)) and \(format.write(below + unit)).",
                "Halfway is \(format.write(below + unit / 2)).",
                "\(format.write(value)) \(verdict) to \(format.write(right)).",
            ])
    }

    private static func whole(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let value = dice.roll(level == .easy ? 520...4_999 : 52_000...899_999)
        let unit = dice.pick(level == .easy ? [10, 100] : [100, 1_000, 10_000])
        let prompt = dice.pick([
            "Round \(grouped: value) to the nearest \(grouped: unit).",
            "\(grouped: value) people visited a castle.\nWhat is this to the nearest \(grouped: unit)?",
            "A library has \(grouped: value) books.\nWhat is this to the nearest \(grouped: unit)?",
        ])
        return problem(prompt, value, unit: unit, format: .plain)
    }

    private static func decimal(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let value = level == .hard ? dice.roll(1_001...49_999) : dice.roll(501...4_999) * 10
        let unit = dice.pick(level == .hard ? [10, 100] : [100, 1_000])
        // An answer such as 3.0 would lose the zero that shows its accuracy.
        guard unit == 1_000 || rounded(value, to: unit) % (unit * 10) != 0 else { return nil }
        let name = unit == 10 ? "hundredth" : unit == 100 ? "tenth" : "whole number"
        let prompt = "Round \(thousandths: value) to the nearest \(name)."
        return problem(prompt, value, unit: unit, format: .thousandths(""))
    }

    private static func limit(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let unit = dice.pick([100, 1_000])
        let crowd = dice.roll(12...95) * unit
        let (least, most) = (crowd - unit / 2, crowd + unit / 2 - 1)
        let wantsMost = dice.oneIn(2)
        let slips =
            wantsMost
            ? [most + 1, crowd + unit - 1, most + 1 - unit / 10, crowd + unit / 20 - 1, least, least - 1, most + 2]
            : [least - 1, least + 1, crowd - unit + 1, crowd - unit / 20, most, crowd - unit, least - unit / 10]
        return MathsProblem(
            "The crowd at a match is \(grouped: crowd), to the nearest \(grouped: unit).\n"
                + "What is the **\(wantsMost ? "largest" : "smallest")** number of people there could be?",
            .number(wantsMost ? most : least, slips: dice.shuffled(slips)),
            steps: wantsMost
                ? [
                    "\(grouped: most + 1) is halfway, so it rounds up to \(grouped: crowd + unit).",
                    "The largest that rounds down is one less: \(grouped: most).",
                ]
                : [
                    "\(grouped: least - 1) rounds down to \(grouped: crowd - unit).",
                    "\(grouped: least) is halfway, so it is the smallest that rounds up to \(grouped: crowd).",
                ])
    }

    private static func estimate(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second) = (dice.roll(21...94), dice.roll(21...94))
        guard first % 10 != 0, second % 10 != 0 else { return nil }
        let (left, right) = (rounded(first, to: 10), rounded(second, to: 10))
        let product = left * right
        let cut = (first / 10) * (second / 10) * 100
        return MathsProblem(
            "Estimate \(first) × \(second) by rounding each number to the nearest 10.",
            .number(product, slips: [cut, product / 10, product * 10, (left + 10) * right], near: 100),
            steps: [
                "\(first) rounds to \(left), and \(second) rounds to \(right).",
                "\(left) × \(right) = \(grouped: product)",
            ])
    }
}
