enum PerimeterQuestions {
    static let generator = Generator(
        maths: "perimeter", title: "Perimeter",
        tip: "Perimeter is the distance all the way round. Count every side, even those with no label.",
        easy: [rectangle, regular], medium: [missingSide, lShape],
        hard: [lShape, fromArea, sameWire, rowOfSquares, timesAsLong, strips, notch])

    private static let polygons = [(5, "pentagon"), (6, "hexagon"), (8, "octagon")]
    private static let cm = MathsFormat.unit(" cm")

    private static func rectangle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (height, unit) = (dice.roll(3...9), dice.pick(["cm", "m"]))
        let width = height + dice.roll(1...6)
        let half = width + height
        return MathsProblem(
            "rectangle", asks: "What is the perimeter of this rectangle?",
            figure: MeasuredShape.rectangle(width: width, height: height, unit: unit),
            answer: .number(
                2 * half, as: .unit(" " + unit), near: .by(2),
                slips: [
                    width * height: "found the area", half: "added only the two marked sides",
                    half + width: "left out one side",
                ]),
            hints: "Perimeter is the distance all the way round.",
            "There are two sides of \(width) \(unit) and two of \(height) \(unit).",
            steps: "Add all four sides.", "\(adding: [width, height, width, height]) \(unit)")
    }

    private static func regular(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((sides, name), length) = (dice.pick(polygons), dice.roll(3...12))
        let right = sides * length
        return MathsProblem(
            "regular", asks: "Each side of a regular \(name) is \(length) cm long.", "What is its perimeter?",
            answer: .number(
                right, as: cm, near: .by(length, "miscounted the sides"),
                slips: [
                    4 * length: "counted four sides", length * length: "multiplied the side by itself",
                    sides + length: "added instead of multiplying",
                ]),
            hints: "How many sides does \(a: name) have?", "They are all \(length) cm, so multiply.",
            steps: "A regular \(name) has \(sides) equal sides.", "\(sides) × \(length) = \(right) cm")
    }

    private static func missingSide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let width = dice.roll(5...14)
        let length = width + dice.roll(2...12)
        let half = width + length
        return MathsProblem(
            "missing-side",
            asks:
                "A rectangular \(dice.pick(["garden", "playground", "pool"])) has a perimeter of \(2 * half) m. It is \(length) m long.",
            "How wide is it?",
            answer: .number(
                width, as: .unit(" m"),
                slips: [
                    2 * width: "found both widths together", half + width: "taken away only one length",
                    (2 * half).over(length): "treated \(2 * half) as the area", width.over(2): "halved twice",
                ]),
            hints: "One length and one width make half of \(2 * half) m.", "Take the \(length) m from that half.",
            steps: "One length and one width: \(2 * half) ÷ 2 = \(half) m", "\(half) − \(length) = \(width) m")
    }

    private static func lShape(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (shape, price) = (MeasuredShape.Corner(&dice), level == .hard ? dice.roll(3...9) : 1)
        let (across, down) = (shape.width - shape.top, shape.height - shape.side)
        let sides = [shape.top, down, across, shape.side, shape.width, shape.height]
        let (total, area) = (sides.total, shape.width * shape.height - across * down)
        return MathsProblem(
            "l-shape", asks: "All the corners are right angles.",
            price > 1 ? "A fence goes all the way round this garden. It costs £\(price) per metre." : "",
            price > 1 ? "What is the total cost?" : "What is the perimeter of this shape?",
            figure: MeasuredShape.lShape(shape, unit: "m"),
            answer: .number(
                total * price, as: price > 1 ? .pounds : .unit(" m"), near: .by(2 * price),
                slips: [
                    (total - across - down) * price: "added only the sides that are marked",
                    area * price: "used the area",
                    (total + shape.top) * price: "taken the unmarked side across to be \(shape.width) m",
                ]),
            hints: "Two sides have no label. The two top sides together match the \(shape.width) m bottom.",
            "Find the other missing side in the same way, then add all six.",
            steps: "The missing side across is \(shape.width) − \(shape.top) = \(across)",
            "The missing side down is \(shape.height) − \(shape.side) = \(down)", "\(adding: sides) m",
            price > 1 ? "\(total) × £\(price) = £\(total * price)" : "")
    }

    private static func fromArea(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let width = dice.roll(4...9)
        let length = width + dice.roll(2...7)
        let (half, area) = (width + length, width * length)
        return MathsProblem(
            "from-area", asks: "A rectangle has an area of \(area) cm². It is \(width) cm wide.",
            "What is its perimeter?",
            answer: .number(
                2 * half, as: cm, near: .by(2),
                slips: [
                    half: "added only two sides", 4 * length: "used the length for all four sides",
                    length: "stopped at the length", 2 * (area + width): "used \(area) as the length",
                ]),
            hints: "Divide \(area) by \(width) to find the length.", "Add two lengths and two widths.",
            steps: "Its length is \(area) ÷ \(width) = \(length) cm", "2 × (\(length) + \(width)) = \(2 * half) cm")
    }

    private static func sameWire(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let ((sides, name), side) = (dice.pick(polygons), dice.roll(5...14))
        let (total, width) = (sides * side, dice.roll(4...11))
        let length = total / 2 - width
        return total % 2 != 0 || length <= width
            ? nil
            : MathsProblem(
                "same-wire",
                asks:
                    "A wire is bent into a rectangle \(length) cm by \(width) cm. Then the same wire is bent into a regular \(name).",
                "How long is each side of the \(name)?",
                answer: .number(
                    side, as: cm,
                    slips: [
                        total.over(4): "shared the wire between four sides",
                        side.over(2): "used only two sides of the rectangle",
                        total: "stopped at the length of the wire",
                    ]),
                hints: "The wire is as long as the perimeter of the \(length) cm by \(width) cm rectangle.",
                "Share that between the sides of the \(name).",
                steps: "The wire is 2 × (\(length) + \(width)) = \(total) cm long.",
                "The \(name) has \(sides) sides: \(total) ÷ \(sides) = \(side) cm")
    }

    private static func rowOfSquares(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, side) = (dice.roll(3...8), dice.roll(3...12))
        let (edges, right) = (2 * count + 2, (2 * count + 2) * side)
        return side == 4
            ? nil
            : MathsProblem(
                "joined-squares",
                asks: "\(count) squares, each with an area of \(side * side) cm², are joined side by side in one row.",
                "What is the perimeter of the rectangle that they make?",
                answer: .number(
                    right, as: cm, near: .table(2 * side),
                    slips: [
                        4 * side * count: "counted the sides where the squares join",
                        right - 2 * side: "left out the two ends", right / 2: "added only one length and one width",
                    ]),
                hints: "Which number times itself makes \(side * side)? That is one side.",
                "Sketch the row. Count only the sides on the outside.",
                steps: "Each side is \(side) cm.", "Sides on the outside: \(adding: [count, count, 2])",
                "\(edges) × \(side) = \(right) cm")
    }

    private static func timesAsLong(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (width, times) = (dice.roll(4...15), dice.roll(2...5))
        let (widths, right) = (2 * times + 2, width * times)
        return MathsProblem(
            "sides-in-a-ratio",
            asks: "A rectangle is \(times) times as long as it is wide. Its perimeter is \(widths * width) cm.",
            "What is its length?",
            answer: .number(
                right, as: cm, near: .table(times),
                slips: [
                    width: "found the width", 2 * right: "counted only one length and one width",
                    right + width: "stopped at half of the perimeter",
                ]),
            hints: "Each long side is \(times) widths. How many widths go all the way round?",
            "Divide \(widths * width) by that to find the width.",
            steps: "Widths all the way round: \(adding: [times, 1, times, 1])",
            "\(widths * width) ÷ \(widths) = \(width) cm", "\(width) × \(times) = \(right) cm")
    }

    private static func strips(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, width) = (dice.roll(3...6), dice.roll(2...8))
        let side = count * width
        let right = 2 * (side + width)
        return MathsProblem(
            "strips",
            asks:
                "A square has a perimeter of \(4 * side) cm. It is cut into \(count) equal strips, each as long as the square.",
            "What is the perimeter of one strip?",
            answer: .number(
                right, as: cm, near: .by(2),
                slips: [
                    4 * width: "divided the perimeter by \(count)", side + width: "added only two sides",
                    side * width: "found the area of a strip",
                ]),
            hints: "Find one side of the square from its \(4 * side) cm.",
            "A strip is that long, but its width is shared \(count) ways.",
            steps: "A side is \(4 * side) ÷ 4 = \(side) cm", "A strip's width is \(side) ÷ \(count) = \(width) cm",
            "2 × (\(side) + \(width)) = \(right) cm")
    }

    private static func notch(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (length, width, side) = (dice.roll(14...28), dice.roll(8...13), dice.roll(2...6))
        let whole = 2 * (length + width)
        return MathsProblem(
            "notch",
            asks:
                "A card is \(length) cm by \(width) cm. A square with sides of \(side) cm is cut out of the middle of one long edge.",
            "What is the perimeter of the card now?",
            answer: .number(
                whole + 2 * side, as: cm, near: .by(2),
                slips: [
                    whole: "thought that the notch makes no difference",
                    whole + 3 * side: "still counted the edge that was cut away",
                    whole + 4 * side: "added all four sides of the square",
                    whole - side: "left out the three new edges",
                ]),
            hints: "Sketch it, and start with the perimeter of the whole card.",
            "The notch takes away one \(side) cm edge, and makes three new ones.",
            steps: "The whole card: 2 × (\(length) + \(width)) = \(whole)",
            "One edge of \(side) cm goes, and three come.", "\(whole) + 2 × \(side) = \(whole + 2 * side) cm")
    }
}
