enum UnitQuestions {
    static let generator = Generator(
        maths: "units", title: "Units of measure",
        tip:
            "Change everything to the same unit first. Multiply to get a smaller unit, and divide to get a larger one.",
        easy: [convert], medium: [convert, leftOver], hard: [portions, total, miles])

    private struct Scale {
        let large: String
        let small: String
        let size: Int

        var fact: String { "1 \(large == "litres" ? "litre" : large) = \(grouped: size) \(small)" }

        /// A quantity in the small unit, written in the large one.
        func inLarge(_ amount: Int) -> String { "\(thousandths: amount * (1_000 / size)) \(large)" }
    }

    private static let mass = Scale(large: "kg", small: "g", size: 1_000)
    private static let capacity = Scale(large: "litres", small: "ml", size: 1_000)
    private static let length = Scale(large: "m", small: "cm", size: 100)
    private static let names: [(symbol: String, name: String)] = [
        ("kg", "kilograms"), ("g", "grams"), ("ml", "millilitres"), ("km", "kilometres"), ("m", "metres"),
        ("cm", "centimetres"), ("mm", "millimetres"),
    ]
    private static let scales = [
        mass, capacity, length, Scale(large: "km", small: "m", size: 1_000), Scale(large: "cm", small: "mm", size: 10),
    ]

    private static func convert(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let scale = dice.pick(scales)
        let value = level == .easy ? dice.roll(4...24) * 500 : dice.roll(11...950) * max(10, 1_000 / scale.size)
        let (amount, multiplies) = (value * scale.size / 1_000, level == .easy || dice.oneIn(2))
        let right = multiplies ? amount * 1_000 : value
        // These would offer "1 litres".
        guard ![100, 1_000, 10_000].contains(value) else { return nil }
        let (from, to) =
            multiplies ? (scale.inLarge(amount), scale.small) : ("\(grouped: amount) \(scale.small)", scale.large)
        // The options are a run of powers of ten, which may start anywhere.
        let factors = [10, 100, 1_000, 10_000]
        let tooSmall = factors.filter { right % $0 == 0 }.map { right / $0 }
        let tooLarge = factors.filter { right < 1_000_000_000 / $0 }.map { right * $0 }
        let below = dice.roll(0...tooSmall.count)
        let slips = Array(tooSmall.prefix(below)) + tooLarge + tooSmall
        let name = names.first { $0.symbol == to }?.name ?? to
        let sum = multiplies ? "\(thousandths: value) ×" : "\(grouped: amount) ÷"
        let wrong = slips.map { "\(thousandths: $0) \(to)" }
        return MathsProblem(
            dice.pick(["What is \(from) in \(name)?", "Change \(from) into \(name)."]),
            .text("\(thousandths: right) \(to)", wrong: wrong),
            steps: [scale.fact, "\(sum) \(grouped: scale.size) = \(thousandths: right)"])
    }

    private static func leftOver(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, start, verb) = dice.pick([
            (mass, "A bag of flour holds", "uses"), (capacity, "A jug holds", "pours out"),
            (length, "A ribbon measures", "cuts off"),
        ])
        let (whole, used) = (dice.roll(11...29) * scale.size / 10, dice.roll(15...95) * scale.size / 100)
        let right = whole - used
        return MathsProblem(
            "\(start) \(scale.inLarge(whole)). \(dice.pick(MathsCast.children)) \(verb) \(used) \(scale.small).\n"
                + "How much is left?",
            .number(
                right, slips: dice.shuffled([whole + used, scale.size - used, whole * 10 - used]),
                near: scale.size / 10, format: .unit(" " + scale.small)),
            steps: [
                "\(scale.inLarge(whole)) = \(grouped: whole) \(scale.small)",
                "\(grouped: whole) − \(used) = \(grouped: right) \(scale.small)",
            ])
    }

    private static func portions(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, source, part) = dice.pick([(mass, "A sack of rice", "bag"), (capacity, "A tub of soup", "bowl")])
        let (each, count) = (dice.pick([150, 200, 250, 300, 350, 400]), dice.roll(8...24))
        let whole = each * count
        return MathsProblem(
            "\(source) holds \(scale.inLarge(whole)). Each \(part) holds \(each) \(scale.small).\n"
                + "How many \(part)s can be filled?",
            .number(count, slips: dice.shuffled([count * 10, count / 2, count * 2])),
            steps: [
                "\(scale.inLarge(whole)) = \(grouped: whole) \(scale.small)", "\(grouped: whole) ÷ \(each) = \(count)",
            ])
    }

    private static func total(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, third) = (dice.roll(11...39) * 10, dice.roll(25...95), dice.roll(12...88))
        let right = (first + second + third) * 10
        let slips = [right + third * 90, right - first * 9, right - third * 9, right * 10]
        return MathsProblem(
            "Three planks measure \(length.inLarge(first)), \(second) cm and \(third * 10) mm.\n"
                + "What is their total length?",
            .number(right, slips: dice.shuffled(slips), near: 100, format: .thousandths(" m")),
            steps: [
                "\(length.inLarge(first)) = \(first) cm and \(third * 10) mm = \(third) cm",
                "\(first) + \(second) + \(third) = \(right / 10) cm", "\(right / 10) cm = \(thousandths: right) m",
            ])
    }

    private static func miles(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let lots = dice.roll(3...20)
        let (from, to) = dice.oneIn(2) ? ((5, "miles"), (8, "km")) : ((8, "km"), (5, "miles"))
        let (given, right) = (lots * from.0, lots * to.0)
        return MathsProblem(
            "5 miles is about 8 km.\nAbout how far is \(given) \(from.1) in \(to.1)?",
            .number(
                right, slips: dice.shuffled([given + to.0 - from.0, given * to.0, lots]), near: to.0,
                format: .unit(" " + to.1)),
            steps: ["\(given) ÷ \(from.0) = \(lots)", "\(lots) × \(to.0) = \(right) \(to.1)"])
    }
}
