enum AreaQuestions {
    static let generator = Generator(
        maths: "area", title: "Area",
        tip: "A rectangle's area is length × width, and a triangle's is half of base × height. "
            + "Split other shapes into rectangles.",
        easy: [rectangle, missingSide], medium: [triangle, square, lShape], hard: [lShape, path, tiles])

    private static func rectangle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (height, unit) = (dice.roll(3...8), dice.pick(["cm", "m"]))
        let width = dice.roll(height + 1...12)
        let (area, half) = (width * height, width + height)
        return MathsProblem(
            "What is the area of this rectangle?",
            figure: MeasuredShape.rectangle(width: width, height: height, unit: unit),
            .number(area, slips: dice.shuffled([2 * half, half, 2 * area]), near: height, format: .unit(" \(unit)²")),
            steps: ["Multiply the length by the width.", "\(width) × \(height) = \(area) \(unit)²"])
    }

    private static func missingSide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let width = dice.roll(3...6)
        let length = dice.roll(width + 1...12)
        let area = width * length
        return MathsProblem(
            "A rectangular lawn has an area of \(area) m². It is \(width) m wide.\nHow long is it?",
            .number(length, slips: dice.shuffled([area - width, area / 2 - width, length - 1]), format: .unit(" m")),
            steps: ["Length × \(width) = \(area)", "\(area) ÷ \(width) = \(length) m"])
    }

    private static func triangle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (width, height) = (dice.roll(3...8) * 2, dice.roll(5...12))
        let area = width * height / 2
        return MathsProblem(
            "What is the area of this triangle?", figure: MeasuredShape.rightTriangle(width: width, height: height),
            .number(area, slips: dice.shuffled([2 * area, width + height]), near: width / 2, format: .unit(" cm²")),
            steps: [
                "It is half of a rectangle.", "\(width) × \(height) = \(2 * area)", "\(2 * area) ÷ 2 = \(area) cm²",
            ])
    }

    private static func square(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let side = dice.roll(5...12)
        return MathsProblem(
            "A square has a perimeter of \(4 * side) cm.\nWhat is its area?",
            .number(
                side * side, slips: dice.shuffled([4 * side, 2 * side, 4 * side * side]), near: side,
                format: .unit(" cm²")),
            steps: ["Each side is \(4 * side) ÷ 4 = \(side) cm", "\(side) × \(side) = \(side * side) cm²"])
    }

    private static func lShape(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let shape = MeasuredShape.Corner(&dice)
        let across = shape.width - shape.top
        let (tall, low, price) = (shape.top * shape.height, across * shape.side, level == .hard ? dice.roll(4...9) : 1)
        let area = tall + low
        let slips = [
            shape.width * shape.height, tall + shape.width * shape.side, 2 * (shape.width + shape.height), tall,
        ]
        let turf = "Turf costs £\(price) per square metre.\nWhat does it cost to cover this garden?"
        return MathsProblem(
            "All the corners are right angles.\n" + (level == .hard ? turf : "What is the area of this shape?"),
            figure: MeasuredShape.lShape(shape, unit: "m"),
            .number(
                area * price, slips: dice.shuffled(slips).map { $0 * price }, near: 2 * price,
                format: level == .hard ? .pounds : .unit(" m²")),
            steps: [
                "Split it into two rectangles.", "Left: \(shape.top) × \(shape.height) = \(tall)",
                "Right: it is \(shape.width) − \(shape.top) = \(across) wide, and \(across) × \(shape.side) = \(low)",
                "\(tall) + \(low) = \(area) m²",
                level == .hard ? "\(area) × £\(price) = £\(grouped: area * price)" : "",
            ])
    }

    private static func path(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (width, path) = (dice.roll(3...8), dice.roll(1...2))
        let length = width + dice.roll(1...6)
        let (long, wide, pond) = (length + 2 * path, width + 2 * path, length * width)
        let area = long * wide - pond
        let slips = [long * wide, (length + path) * (width + path) - pond, area - 4 * path * path]
        return MathsProblem(
            "A rectangular pond is \(length) m by \(width) m. A path \(path) m wide goes all the way round it, "
                + "making a larger rectangle.\nWhat is the area of the path?",
            .number(area, slips: dice.shuffled(slips), near: 2, format: .unit(" m²")),
            steps: [
                "The path adds \(path) m at both ends and on both sides.",
                "Pond and path: \(long) × \(wide) = \(long * wide)",
                "Pond: \(length) × \(width) = \(pond)", "\(long * wide) − \(pond) = \(area) m²",
            ])
    }

    private static func tiles(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (tile, width) = (dice.pick([20, 25, 50]), dice.roll(2...4))
        let (length, perMetre) = (width + dice.roll(1...3), 100 / tile)
        let (along, across) = (length * perMetre, width * perMetre)
        let count = along * across
        return MathsProblem(
            "A floor is \(length) m by \(width) m. It is covered with square tiles that have sides of \(tile) cm.\n"
                + "How many tiles are there?",
            .number(count, slips: dice.shuffled([count / perMetre, 2 * (along + across), count * 2]), near: across),
            steps: [
                "\(perMetre) tiles fit along each metre.", "That makes \(across) rows of \(along) tiles.",
                "\(across) × \(along) = \(count)",
            ])
    }
}
