enum PerimeterQuestions {
    static let generator = Generator(
        maths: "perimeter", title: "Perimeter",
        tip: "Perimeter is the distance all the way round. Count every side, even those with no label.",
        easy: [rectangle, regular], medium: [missingSide, lShape], hard: [lShape, fromArea, sameWire])

    private static let polygons = [(5, "pentagon"), (6, "hexagon"), (8, "octagon")]

    private static func rectangle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (height, unit) = (dice.roll(3...9), dice.pick(["cm", "m"]))
        let width = height + dice.roll(1...6)
        let half = width + height
        return MathsProblem(
            "What is the perimeter of this rectangle?",
            figure: MeasuredShape.rectangle(width: width, height: height, unit: unit),
            .number(
                2 * half, slips: dice.shuffled([width * height, half, half + width]), near: 2, format: .unit(" " + unit)
            ),
            steps: ["Add all four sides.", "\(width) + \(height) + \(width) + \(height) = \(2 * half) \(unit)"])
    }

    private static func regular(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((sides, name), length) = (dice.pick(polygons), dice.roll(3...12))
        return MathsProblem(
            "Each side of a regular \(name) is \(length) cm long.\nWhat is its perimeter?",
            .number(
                sides * length, slips: dice.shuffled([4 * length, length * length]), near: length, format: .unit(" cm")),
            steps: ["A regular \(name) has \(sides) equal sides.", "\(sides) × \(length) = \(sides * length) cm"])
    }

    private static func missingSide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let width = dice.roll(5...14)
        let length = width + dice.roll(2...12)
        let half = width + length
        return MathsProblem(
            "A rectangular \(dice.pick(["garden", "playground", "pool"])) has a perimeter of \(2 * half) m. "
                + "It is \(length) m long.\nHow wide is it?",
            .number(width, slips: dice.shuffled([2 * width, half + width, half / 2, width - 2]), format: .unit(" m")),
            steps: ["One length and one width make half the perimeter: \(half) m", "\(half) − \(length) = \(width) m"])
    }

    private static func lShape(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let shape = MeasuredShape.Corner(&dice)
        let (across, down) = (shape.width - shape.top, shape.height - shape.side)
        let sides = [shape.top, down, across, shape.side, shape.width, shape.height]
        let (total, price) = (sides.reduce(0, +), level == .hard ? dice.roll(3...9) : 1)
        let slips = [total - across - down, shape.width * shape.height - across * down, total - down, total + across]
        let fence = "A fence goes all the way round this garden. It costs £\(price) per metre.\nWhat is the total cost?"
        return MathsProblem(
            "All the corners are right angles.\n" + (level == .hard ? fence : "What is the perimeter of this shape?"),
            figure: MeasuredShape.lShape(shape, unit: "m"),
            .number(
                total * price, slips: dice.shuffled(slips).map { $0 * price }, near: 2 * price,
                format: level == .hard ? .pounds : .unit(" m")),
            steps: [
                "The missing sides are \(shape.width) − \(shape.top) = \(across) and \(shape.height) − \(shape.side) = \(down).",
                "\(numbers: sides, between: " + ") = \(total) m",
                level == .hard ? "\(total) × £\(price) = £\(total * price)" : "",
            ])
    }

    private static func fromArea(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let width = dice.roll(4...9)
        let length = width + dice.roll(2...7)
        let half = width + length
        return MathsProblem(
            "A rectangle has an area of \(width * length) cm². It is \(width) cm wide.\nWhat is its perimeter?",
            .number(
                2 * half, slips: dice.shuffled([half, 4 * width, 4 * length, length]), near: 2, format: .unit(" cm")),
            steps: [
                "Its length is \(width * length) ÷ \(width) = \(length) cm",
                "2 × (\(length) + \(width)) = \(2 * half) cm",
            ])
    }

    private static func sameWire(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((sides, name), side) = (dice.pick(polygons), dice.roll(5...14))
        let (total, width) = (sides * side, dice.roll(4...11))
        let length = total / 2 - width
        guard total % 2 == 0, length > width else { return nil }
        return MathsProblem(
            "A wire is bent into a rectangle \(length) cm by \(width) cm. Then the same wire is bent into a regular "
                + "\(name).\nHow long is each side of the \(name)?",
            .number(side, slips: dice.shuffled([total / 4, side / 2, total]), format: .unit(" cm")),
            steps: [
                "The wire is 2 × (\(length) + \(width)) = \(total) cm long.",
                "The \(name) has \(sides) sides: \(total) ÷ \(sides) = \(side) cm",
            ])
    }
}
