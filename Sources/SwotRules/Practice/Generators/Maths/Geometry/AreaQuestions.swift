enum AreaQuestions {
    static let generator = Generator(
        maths: "area", title: "Area",
        tip: "A rectangle's area is length × width, and a triangle's is half of base × height. "
            + "Split other shapes into rectangles.",
        easy: [rectangle, missingSide], medium: [triangle, square, lShape],
        hard: [lShape, path, tiles, sameArea, fromPerimeter, paint, cutCorners])

    private static func rectangle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (height, unit) = (dice.roll(3...8), dice.pick(["cm", "m"]))
        let width = dice.roll(height + 1...12)
        let (area, half) = (width * height, width + height)
        return MathsProblem(
            "rectangle", asks: "What is the area of this rectangle?",
            figure: MeasuredShape.rectangle(width: width, height: height, unit: unit),
            answer: .number(
                area, as: .unit(" \(unit)²"), near: .table(height),
                slips: [
                    2 * half: "found the perimeter", half: "added the sides instead of multiplying",
                    2 * area: "doubled it, as you would for a perimeter",
                ]),
            hints: "Area counts the squares that cover the shape.",
            "There would be \(height) rows, with \(width) squares in each.",
            steps: "Multiply the length by the width.", "\(width) × \(height) = \(area) \(unit)²")
    }

    private static func missingSide(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let width = dice.roll(3...6)
        let length = dice.roll(width + 1...12)
        let area = width * length
        return MathsProblem(
            "missing-side", asks: "A rectangular lawn has an area of \(area) m². It is \(width) m wide.",
            "How long is it?",
            answer: .number(
                length, as: .unit(" m"), near: .by(1, "slipped in the \(width) times table"),
                slips: [
                    area - width: "subtracted instead of dividing",
                    area.over(2) - width: "treated \(area) as the perimeter",
                ]),
            hints: "Area is length × width.", "What times \(width) makes \(area)?",
            steps: "The length times \(width) makes \(area).", "\(area) ÷ \(width) = \(length) m")
    }

    private static func triangle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (width, height) = (dice.roll(3...8) * 2, dice.roll(5...12))
        let area = width * height / 2
        return MathsProblem(
            "triangle", asks: "What is the area of this triangle?",
            figure: MeasuredShape.rightTriangle(width: width, height: height),
            answer: .number(
                area, as: .unit(" cm²"), near: .by(width / 2),
                slips: [
                    2 * area: "forgotten to halve", width + height: "added the sides instead of multiplying",
                    area.over(2): "halved both sides",
                ]),
            hints: "Two of these triangles make a rectangle.", "Work out \(width) × \(height), and halve it.",
            steps: "It is half of a rectangle.", "\(width) × \(height) = \(2 * area)", "\(2 * area) ÷ 2 = \(area) cm²")
    }

    private static func square(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let side = dice.roll(5...12)
        let area = side * side
        return MathsProblem(
            "square", asks: "A square has a perimeter of \(4 * side) cm.", "What is its area?",
            answer: .number(
                area, as: .unit(" cm²"), near: .table(side),
                slips: [
                    2 * side: "doubled the side instead of squaring it",
                    4 * area: "halved the perimeter to find a side", side: "stopped at the length of a side",
                ]),
            hints: "The \(4 * side) cm is shared between four equal sides.", "Multiply one side by itself.",
            steps: "Each side is \(4 * side) ÷ 4 = \(side) cm", "\(side) × \(side) = \(area) cm²")
    }

    private static func lShape(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (shape, price) = (MeasuredShape.Corner(&dice), level == .hard ? dice.roll(4...9) : 1)
        let across = shape.width - shape.top
        let (tall, low) = (shape.top * shape.height, across * shape.side)
        let (area, whole, twice, round) = (
            tall + low, shape.width * shape.height, tall + shape.width * shape.side, 2 * (shape.width + shape.height)
        )
        return MathsProblem(
            "l-shape", asks: "All the corners are right angles.",
            price > 1 ? "Turf costs £\(price) per square metre." : "",
            price > 1 ? "What does it cost to cover this garden?" : "What is the area of this shape?",
            figure: MeasuredShape.lShape(shape, unit: "m"),
            answer: .number(
                area * price, as: price > 1 ? .pounds : .unit(" m²"), near: .by(shape.side * price),
                slips: [
                    whole * price: "included the corner that is cut away",
                    twice * price: "counted the bottom left part twice", round * price: "used the perimeter",
                    tall * price: "left out the part on the right",
                ]),
            hints: "Split it into two rectangles. The left one is \(shape.top) m wide.",
            "Use the \(shape.width) m to find the width of the other. Add their areas.",
            steps: "Left: \(shape.top) × \(shape.height) = \(tall)",
            "Right: (\(shape.width) − \(shape.top)) × \(shape.side) = \(low)", "\(adding: [tall, low]) m²",
            price > 1 ? "\(area) × £\(price) = £\(area * price)" : "")
    }

    private static func path(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (width, path) = (dice.roll(3...8), dice.roll(1...2))
        let length = width + dice.roll(1...6)
        let (long, wide, pond) = (length + 2 * path, width + 2 * path, length * width)
        let (whole, narrow, corners) = (long * wide, (length + path) * (width + path), 4 * path * path)
        return MathsProblem(
            "border", asks: "A rectangular pond is \(length) m by \(width) m.",
            "A path \(path) m wide goes all the way round it, making a larger rectangle.",
            "What is the area of the path?",
            answer: .number(
                whole - pond, as: .unit(" m²"), near: .by(2 * path),
                slips: [
                    whole: "forgotten to take away the pond", narrow - pond: "put the path on only two sides",
                    whole - pond - corners: "left out the four corners",
                ]),
            hints: "The path adds \(path) m at both ends and on both sides. How big is the larger rectangle?",
            "Take the area of the pond from its area.",
            steps: "Pond and path: \(long) × \(wide) = \(whole)", "Pond: \(length) × \(width) = \(pond)",
            "\(whole) − \(pond) = \(whole - pond) m²")
    }

    private static func tiles(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (tile, width) = (dice.pick([20, 25, 50]), dice.roll(2...4))
        let (length, perMetre) = (width + dice.roll(1...3), 100 / tile)
        let (along, across) = (length * perMetre, width * perMetre)
        let count = along * across
        return MathsProblem(
            "tiles",
            asks:
                "A floor is \(length) m by \(width) m. It is covered with square tiles that have sides of \(tile) cm.",
            "How many tiles are there?",
            answer: .number(
                count, near: .by(perMetre * perMetre),
                slips: [
                    count / perMetre: "counted only \(perMetre) tiles in a square metre",
                    2 * (along + across): "counted round the edge",
                    length * width * tile: "multiplied the area by \(tile)",
                ]),
            hints: "How many \(tile) cm tiles fit along one metre?",
            "Find the tiles in a row, and the number of rows. Then multiply.",
            steps: "\(perMetre) tiles fit along each metre.", "That makes \(across) rows of \(along) tiles.",
            "\(across) × \(along) = \(count)")
    }

    private static func sameArea(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (length, width, base) = (dice.roll(8...15), dice.roll(4...7), dice.roll(6...18))
        let area = length * width
        let height = (2 * area).over(base)
        return base == length
            ? nil
            : MathsProblem(
                "same-area",
                asks:
                    "A rectangle is \(length) cm by \(width) cm. A triangle with a base of \(base) cm has the same area.",
                "What is the triangle's height?",
                answer: .number(
                    height, as: .unit(" cm"),
                    slips: [
                        height.over(2): "forgotten that a triangle is half of a rectangle",
                        height.over(4): "halved the area instead of doubling it", area: "stopped at the area",
                        height * 2: "doubled twice",
                    ]),
                hints: "Work out the area of the rectangle.",
                "A triangle's base × height is twice its area. Divide by \(base).",
                steps: "\(length) × \(width) = \(area) cm²", "Base times height is \(area) × 2 = \(2 * area)",
                "\(2 * area) ÷ \(base) = \(height) cm")
    }

    private static func fromPerimeter(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (width, extra) = (dice.roll(4...11), dice.roll(2...7))
        let (length, half) = (width + extra, 2 * width + extra)
        return MathsProblem(
            "from-perimeter",
            asks: "A rectangle has a perimeter of \(2 * half) cm. It is \(extra) cm longer than it is wide.",
            "What is its area?",
            answer: .number(
                length * width, as: .unit(" cm²"), near: .table(width),
                slips: [
                    width * width: "used the width twice", length * length: "used the length twice",
                    2 * half * extra: "multiplied the two numbers in the question",
                ]),
            hints: "One length and one width make half of \(2 * half) cm.",
            "Take off the extra \(extra) cm and halve, to find the width.",
            steps: "A length and a width: \(2 * half) ÷ 2 = \(half)", "The width: (\(half) − \(extra)) ÷ 2 = \(width)",
            "The length: \(adding: [width, extra])", "\(length) × \(width) = \(length * width) cm²")
    }

    private static func paint(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (length, height, coats, tin) = (dice.roll(8...18), dice.roll(2...4), dice.roll(2...3), dice.roll(7...12))
        let (wall, area) = (length * height, length * height * coats)
        return area % tin == 0
            ? nil
            : MathsProblem(
                "paint", asks: "A wall is \(length) m long and \(height) m high. It needs \(coats) coats of paint.",
                "One tin covers \(tin) m².", "How many tins must be bought?",
                answer: .number(
                    area / tin + 1,
                    slips: [
                        area / tin: "rounded down, which leaves part of the wall bare",
                        (wall + tin - 1) / tin: "painted only one coat", area: "stopped at the area to paint",
                    ]),
                hints: "Find the area of the wall, and multiply by \(coats) for the coats.",
                "Divide by \(tin). A part of a tin means buying a whole one.",
                steps: "\(length) × \(height) × \(coats) = \(area) m²",
                "\(area) ÷ \(tin) = \(area / tin) remainder \(area % tin)", "Round up to \(area / tin + 1) tins.")
    }

    private static func cutCorners(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (length, width, leg) = (dice.roll(13...20), dice.roll(11...12), dice.roll(3...5))
        let (whole, square) = (length * width, leg * leg)
        return MathsProblem(
            "cut-corners",
            asks: "A card is \(length) cm by \(width) cm. A triangle is cut from each of its four corners.",
            "Each triangle's two shorter sides are both \(leg) cm.", "What area of card is left?",
            answer: .number(
                whole - 2 * square, as: .unit(" cm²"), near: .tens,
                slips: [
                    whole - 4 * square: "cut off squares instead of triangles",
                    whole - square: "cut off only two triangles", 2 * square: "found the area that was cut off",
                ]),
            hints: "Two of the triangles fit together to make a \(leg) cm square.",
            "Take all four triangles from the area of the card.",
            steps: "The card: \(length) × \(width) = \(whole)",
            "Four triangles make two squares: 2 × \(leg) × \(leg) = \(2 * square)",
            "\(whole) − \(2 * square) = \(whole - 2 * square) cm²")
    }
}
