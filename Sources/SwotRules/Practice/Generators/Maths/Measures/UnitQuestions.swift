enum UnitQuestions {
    static let generator = Generator(
        maths: "units", title: "Units of measure",
        tip:
            "Change everything to the same unit first. Multiply to get a smaller unit, and divide to get a larger one.",
        easy: [convert, twoUnits], medium: [convert, leftOver], hard: [portions, total, imperial, parcel, laps, stack])

    private struct Scale {
        let (large, small): (String, String)
        let (largeName, smallName): (String, String)
        let size: Int

        var fact: MathsText { "\(inLarge(size)) is \(size) \(small)." }

        /// A quantity in the small unit, written in the large one.
        func inLarge(_ amount: Int) -> MathsText { MathsFormat.decimal(" " + large).write(amount * (1_000 / size)) }

        func changing(_ amount: Int) -> MathsText { "\(inLarge(amount)) is \(amount) \(small)." }
    }

    private static let mass = Scale(large: "kg", small: "g", largeName: "kilograms", smallName: "grams", size: 1_000)
    private static let capacity = Scale(
        large: "litres", small: "ml", largeName: "litres", smallName: "millilitres", size: 1_000)
    private static let length = Scale(large: "m", small: "cm", largeName: "metres", smallName: "centimetres", size: 100)
    private static let distance = Scale(
        large: "km", small: "m", largeName: "kilometres", smallName: "metres", size: 1_000)
    private static let thickness = Scale(
        large: "cm", small: "mm", largeName: "centimetres", smallName: "millimetres", size: 10)

    private static func convert(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let scale = dice.pick([mass, capacity, length, distance, thickness])
        let value = level == .easy ? dice.roll(4...24) * 500 : dice.roll(11...950) * max(10, 1_000 / scale.size)
        let (amount, multiplies) = (value * scale.size / 1_000, level == .easy || dice.oneIn(2))
        let (right, unit) = multiplies ? (amount * 1_000, scale.small) : (value, scale.large)
        return MathsProblem(
            multiplies ? "to-smaller-unit" : "to-larger-unit",
            asks: multiplies
                ? "What is \(scale.inLarge(amount)) in \(scale.smallName)?"
                : "What is \(amount) \(scale.small) in \(scale.largeName)?",
            answer: .tenfold(right, as: .decimal(" " + unit), advice: scale.fact),
            hints: scale.fact,
            multiplies
                ? "You need more of a smaller unit, so multiply \(decimal: value)."
                : "You need fewer of a larger unit, so divide \(amount).",
            steps: scale.fact,
            multiplies
                ? "\(decimal: value) × \(scale.size) = \(amount)" : "\(amount) ÷ \(scale.size) = \(decimal: value)")
    }

    private static func twoUnits(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, wholes) = (dice.pick([mass, capacity, length, distance]), dice.roll(2...9))
        let (whole, extra) = (wholes * scale.size, dice.roll(scale.size / 100...scale.size * 2 / 5))
        return MathsProblem(
            "two-units", asks: "What is \(scale.inLarge(whole)) \(extra) \(scale.small) in \(scale.smallName)?",
            answer: .number(
                whole + extra, as: .unit(" " + scale.small), near: .by(scale.size / 10),
                slips: [
                    whole / 10 + extra: "multiplied by \(scale.size / 10) instead of \(scale.size)",
                    whole * 10 + extra: "multiplied by \(scale.size * 10) instead of \(scale.size)",
                    whole + extra * 10: "put the \(extra) one column too far left",
                    wholes + extra: "added without changing the \(scale.largeName)",
                ]),
            hints: scale.fact, "Change \(scale.inLarge(whole)) into \(scale.smallName), then add the rest.",
            steps: scale.changing(whole), "\(adding: [whole, extra]) \(scale.small)")
    }

    private static func leftOver(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, start, verb) = dice.pick([
            (mass, "A bag of flour holds", "uses"), (capacity, "A jug holds", "pours out"),
            (length, "A ribbon measures", "cuts off"),
        ])
        let (whole, used) = (dice.roll(11...29) * scale.size / 10, dice.roll(15...95) * scale.size / 100)
        let misread = whole - whole % scale.size / 10 * 9
        return MathsProblem(
            "what-is-left", asks: "\(start) \(scale.inLarge(whole)). \(dice.child()) \(verb) \(used) \(scale.small).",
            "How much is left?",
            answer: .number(
                whole - used, as: .unit(" " + scale.small), near: .by(scale.size / 10),
                slips: [
                    whole + used: "added instead of subtracting",
                    misread - used: "changed \(scale.inLarge(whole)) into \(misread) \(scale.small)",
                    whole * 10 - used: "multiplied by \(scale.size * 10) instead of \(scale.size)",
                ]),
            hints: scale.fact, "Change \(scale.inLarge(whole)) into \(scale.smallName), then subtract.",
            steps: scale.changing(whole), "\(whole) − \(used) = \(whole - used) \(scale.small)")
    }

    private static func portions(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (scale, source, part) = dice.pick([(mass, "A sack of rice", "bag"), (capacity, "A tub of soup", "bowl")])
        let (each, count) = (dice.pick([150, 200, 250, 300, 350, 400]), dice.roll(8...24))
        let (spare, filled) = (dice.roll(1...each / 50 - 1) * 50, each * count)
        return MathsProblem(
            "portions",
            asks: "\(source) holds \(scale.inLarge(filled + spare)). Each \(part) holds \(each) \(scale.small).",
            "How many \(part)s can be filled?",
            answer: .number(
                count,
                slips: [
                    count + 1: "counted a \(part) that is not full",
                    (filled + spare) * 10 / each: "multiplied by 10,000 instead of 1,000",
                    count / 10: "multiplied by 100 instead of 1,000",
                ]),
            hints: "Change \(scale.inLarge(filled + spare)) into \(scale.smallName).",
            "How many whole lots of \(each) fit into that?",
            steps: scale.changing(filled + spare), "\(filled + spare) ÷ \(each) = \(count) remainder \(spare)",
            "So \(count) \(part)s can be filled.")
    }

    private static func total(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, third) = (dice.roll(11...39) * 10, dice.roll(25...95), dice.roll(12...88))
        let right = (first + second + third) * 10
        return MathsProblem(
            "mixed-units", asks: "Three planks measure \(length.inLarge(first)), \(second) cm and \(third * 10) mm.",
            "What is their total length?",
            answer: .number(
                right, as: .decimal(" m"), near: .by(100),
                slips: [
                    right + third * 90: "treated the millimetres as centimetres",
                    right - first * 9: "counted only 10 cm in a metre",
                    right - third * 9: "counted 100 mm in a centimetre",
                ]),
            hints: "Change \(length.inLarge(first)) and \(third * 10) mm into centimetres.",
            "Add all three, then change the total into metres.",
            steps: length.changing(first), "\(third * 10) mm is \(third) cm.", "\(adding: [first, second, third]) cm",
            "That is \(decimal: right) m.")
    }

    private static func imperial(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let pair = dice.pick([
            [(5, "miles"), (8, "km")], [(2, "inches"), (5, "cm")], [(11, "pounds"), (5, "kg")],
            [(7, "pints"), (4, "litres")],
        ])
        let (lots, way) = (dice.roll(4...16), dice.roll(0...1))
        let ((each, from), (worth, to)) = (pair[way], pair[1 - way])
        let (given, right) = (lots * each, lots * worth)
        return MathsProblem(
            "imperial", asks: "\(pair[0].0) \(pair[0].1) is about \(pair[1].0) \(pair[1].1).",
            "About how much is \(given) \(from) in \(to)?",
            answer: .number(
                right, as: .unit(" " + to), near: .table(worth),
                slips: [
                    given + worth - each: "added or subtracted instead of scaling",
                    given * worth: "forgotten to divide by \(each)", lots: "stopped after dividing by \(each)",
                ]),
            hints: "How many lots of \(each) \(from) make \(given) \(from)?", "Each lot is about \(worth) \(to).",
            steps: "\(given) ÷ \(each) = \(lots)", "\(lots) × \(worth) = \(right) \(to)")
    }

    private static func parcel(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, each, box) = (dice.pick([6, 8, 12]), dice.roll(25...85) * 5, dice.roll(3...9) * 60)
        let tins = count * each
        return MathsProblem(
            "one-of-many",
            asks: "A box of \(count) tins weighs \(mass.inLarge(tins + box)). The empty box weighs \(box) g.",
            "What does one tin weigh?",
            answer: .number(
                each, as: .unit(" g"), near: .tens,
                slips: [
                    (tins + box).over(count): "forgotten to take off the box",
                    tins: "stopped at the weight of all the tins", (tins - box).over(count): "taken off the box twice",
                ]),
            hints: "Change \(mass.inLarge(tins + box)) into grams, and take off the box.",
            "Share what is left between the \(count) tins.",
            steps: mass.changing(tins + box), "\(tins + box) − \(box) = \(tins)", "\(tins) ÷ \(count) = \(each) g")
    }

    private static func laps(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (lap, done, more) = (dice.pick([150, 250, 300, 350, 400]), dice.roll(3...9), dice.roll(5...16))
        let (all, whole) = (done + more, (done + more) * lap)
        return MathsProblem(
            "laps",
            asks:
                "A track is \(lap) m round. \(dice.child()) wants to run \(distance.inLarge(whole)), and has run \(done) laps.",
            "How many more laps are needed?",
            answer: .number(
                more,
                slips: [
                    all: "forgotten the laps that are done", all + done: "added the laps that are done",
                    more - done: "taken off the laps that are done twice",
                ]),
            hints: "Change \(distance.inLarge(whole)) into metres.",
            "Divide by \(lap) to find all the laps, then take off those that are done.",
            steps: distance.changing(whole), "\(whole) ÷ \(lap) = \(all)", "\(all) − \(done) = \(more)")
    }

    private static func stack(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (each, count) = (dice.roll(6...24), dice.roll(7...19) * 5)
        let height = each * count
        return MathsProblem(
            "two-conversions", asks: "A tile is \(each) mm thick.", "How many metres high is a pile of \(count) tiles?",
            answer: .number(
                height, as: .decimal(" m"), near: .by(50),
                slips: [
                    height * 10: "counted 100 mm in a metre", height * 100: "changed it into centimetres only",
                    height.over(10): "divided by 10,000",
                ]),
            hints: "Work out \(count) × \(each) to find the height in millimetres.",
            "There are 10 mm in a centimetre, and 100 cm in a metre.",
            steps: "\(count) × \(each) = \(height) mm", "\(height) ÷ 1,000 = \(decimal: height) m")
    }
}
