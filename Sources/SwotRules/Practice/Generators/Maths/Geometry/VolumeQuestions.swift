enum VolumeQuestions {
    static let generator = Generator(
        maths: "volume", title: "Volume",
        tip: "Find how many cubes make one layer, then multiply by the number of layers.",
        easy: [countCubes], medium: [cuboid, cuboid, cube], hard: [missingHeight, packing, tank])

    private static func countCubes(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z) = (dice.roll(3...6), dice.roll(2...4), dice.roll(2...4))
        let (layer, volume) = (x * z, x * y * z)
        let (prompt, unit) = dice.pick([
            ("How many small cubes make this solid cuboid?", ""),
            ("This solid cuboid is made of centimetre cubes.\nWhat is its volume?", " cm³"),
        ])
        let faces = x * y + y * z + layer
        return MathsProblem(
            prompt, figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: []),
            .number(volume, slips: dice.shuffled([faces, x * y, volume + layer]), near: x, format: .unit(unit)),
            steps: [
                "The top layer has \(x) × \(z) = \(layer) cubes.",
                "There are \(y) layers: \(layer) × \(y) = \(volume)\(unit)",
            ])
    }

    private static func cuboid(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z, unit) = (dice.roll(5...12), dice.roll(3...7), dice.roll(3...6), dice.pick(["cm", "m"]))
        let (base, volume) = (x * z, x * y * z)
        let surface = 2 * (x * y + y * z + base)
        return MathsProblem(
            "What is the volume of this cuboid?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: [x, y, z].map { "\($0) \(unit)" }),
            .number(
                volume, slips: dice.shuffled([x + y + z, x * y, surface, volume + base]), near: 10,
                format: .unit(" \(unit)³")),
            steps: ["Multiply the three lengths.", "\(x) × \(z) = \(base)", "\(base) × \(y) = \(volume) \(unit)³"])
    }

    private static func cube(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let edge = dice.roll(3...9)
        let (face, volume) = (edge * edge, edge * edge * edge)
        return MathsProblem(
            "Each edge of a cube is \(edge) cm long.\nWhat is its volume?",
            .number(
                volume, slips: dice.shuffled([3 * edge, face, 6 * face, 12 * edge]), near: face, format: .unit(" cm³")),
            steps: ["Its length, width and height are all \(edge) cm.", "\(edge) × \(edge) × \(edge) = \(volume) cm³"])
    }

    private static func missingHeight(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z) = (dice.roll(6...12), dice.roll(4...9), dice.roll(3...6))
        let (base, volume) = (x * z, x * y * z)
        return MathsProblem(
            "The volume of this cuboid is \(volume) cm³.\nWhat is its height, **h**?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: ["\(x) cm", "h", "\(z) cm"]),
            .number(y, slips: dice.shuffled([y * z, y * x, y - 1]), format: .unit(" cm")),
            steps: ["The base is \(x) × \(z) = \(base) cm²", "\(volume) ÷ \(base) = \(y) cm"])
    }

    private static func packing(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (edge, fits) = (dice.roll(2...5), dice.pick(3, from: Array(2...6)).sorted(by: >))
        let (sides, count) = (fits.map { $0 * edge }, fits.reduce(1, *))
        return MathsProblem(
            "The inside of a box is \(sides[0]) cm by \(sides[1]) cm by \(sides[2]) cm.\n"
                + "How many cubes with edges of \(edge) cm will fill it?",
            .number(
                count, slips: dice.shuffled([count * edge * edge, count * edge, fits.reduce(0, +), count / fits[2]]),
                near: fits[2]),
            steps: ["See how many fit each way."] + fits.map { "\($0 * edge) ÷ \(edge) = \($0)" }
                + ["\(numbers: fits, between: " × ") = \(count)"])
    }

    private static func tank(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z) = (dice.roll(4...9), dice.roll(3...5), dice.roll(2...4))
        let litres = x * y * z
        return MathsProblem(
            "1 litre is 1,000 cm³.\nHow many litres does this fish tank hold when it is full?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: [x, y, z].map { "\($0 * 10) cm" }),
            .number(
                litres, slips: dice.shuffled([litres * 10, (x + y + z) * 10, x * y, x + y + z]), near: x,
                format: .unit(" litres")),
            steps: [
                "\(x * 10) × \(y * 10) × \(z * 10) = \(grouped: litres * 1_000) cm³",
                "\(grouped: litres * 1_000) ÷ 1,000 = \(litres) litres",
            ])
    }
}
