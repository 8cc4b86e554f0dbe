enum VolumeQuestions {
    static let generator = Generator(
        maths: "volume", title: "Volume",
        tip: "Find how many cubes make one layer, then multiply by the number of layers.",
        easy: [countCubes], medium: [cuboid, cuboid, cube],
        hard: [missingHeight, packing, tank, fromSurface, stone, reshape, openBox])

    private static let cubic = MathsFormat.unit(" cm³")

    private static func countCubes(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z, isCount) = (dice.roll(3...6), dice.roll(2...4), dice.roll(2...4), dice.oneIn(2))
        let (layer, volume, front) = (x * z, x * y * z, x * y)
        return MathsProblem(
            "count-cubes", asks: isCount ? "" : "This solid cuboid is made of centimetre cubes.",
            isCount ? "How many small cubes make this solid cuboid?" : "What is its volume?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: []),
            answer: .number(
                volume, as: isCount ? .plain : cubic, near: .by(y, "miscounted a layer"),
                slips: [
                    front + y * z + layer: "counted the squares that you can see", front: "counted only the front",
                    volume + layer: "counted one layer too many",
                ]),
            hints: "The top layer has \(z) rows of \(x) cubes.",
            "Every layer is the same, even where you cannot see it. Count the layers.",
            steps: "The top layer: \(x) × \(z) = \(layer)", "There are \(y) layers: \(layer) × \(y) = \(volume)")
    }

    private static func cuboid(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z, unit) = (dice.roll(5...12), dice.roll(3...7), dice.roll(3...6), dice.pick(["cm", "m"]))
        let (base, volume, sides) = (x * z, x * y * z, (x + z) * y)
        return MathsProblem(
            "cuboid", asks: "What is the volume of this cuboid?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: [x, y, z].map { "\($0) \(unit)" }),
            answer: .number(
                volume, as: .unit(" \(unit)³"), near: .table(y),
                slips: [
                    x + y + z: "added the lengths", base: "multiplied only two lengths",
                    2 * (base + sides): "found the area of the faces", volume + base: "counted one layer too many",
                ]),
            hints: "The bottom layer would hold \(x) × \(z) cubes.",
            "Multiply by the height, which is the number of layers.",
            steps: "The base: \(x) × \(z) = \(base)", "\(base) × \(y) = \(volume) \(unit)³")
    }

    private static func cube(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let edge = dice.roll(3...9)
        let (face, volume) = (edge * edge, edge * edge * edge)
        return MathsProblem(
            "cube", asks: "Each edge of a cube is \(edge) cm long.", "What is its volume?",
            answer: .number(
                volume, as: cubic, near: .table(edge),
                slips: [
                    3 * edge: "multiplied by 3 instead of cubing", face: "found the area of one face",
                    6 * face: "found the area of all the faces", volume + face: "counted one layer too many",
                ]),
            hints: "Its length, width and height are all \(edge) cm.", "Multiply all three together.",
            steps: "One layer: \(edge) × \(edge) = \(face)", "\(face) × \(edge) = \(volume) cm³")
    }

    private static func missingHeight(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z) = (dice.roll(6...12), dice.roll(4...9), dice.roll(3...6))
        let (base, volume) = (x * z, x * y * z)
        return MathsProblem(
            "missing-height", asks: "The volume of this cuboid is \(volume) cm³.", "What is its height, **h**?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: ["\(x) cm", "h", "\(z) cm"]),
            answer: .number(
                y, as: .unit(" cm"),
                slips: [
                    y * z: "divided only by \(x)", y * x: "divided only by \(z)",
                    volume.over(x + z): "added the two lengths instead of multiplying",
                ]),
            hints: "One layer holds \(x) × \(z) cubes.", "How many layers make \(volume)?",
            steps: "The base is \(x) × \(z) = \(base) cm²", "\(volume) ÷ \(base) = \(y) cm")
    }

    private static func packing(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (edge, fits) = (dice.roll(2...5), dice.numbers(3, in: 2...6).sorted(by: >))
        let (sides, count) = (fits.map { $0 * edge }, fits.reduce(1, *))
        return MathsProblem(
            "packing", asks: "The inside of a box is \(sides[0]) cm by \(sides[1]) cm by \(sides[2]) cm.",
            "How many cubes with edges of \(edge) cm will fill it?",
            answer: .number(
                count, near: .table(fits[1] * fits[2]),
                slips: [
                    count * edge * edge: "divided the volume by \(edge), not by a cube's volume",
                    fits.total: "added the numbers that fit each way", count / fits[2]: "filled only one layer",
                ]),
            hints: "How many \(edge) cm cubes fit along the \(sides[0]) cm side?",
            "Do the same for the other two sides, then multiply.",
            steps: MathsText(lines: fits.map { "\($0 * edge) ÷ \(edge) = \($0)" }),
            "\(numbers: fits, between: " × ") = \(count)")
    }

    private static func tank(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z, part) = (dice.roll(4...9), dice.roll(3...5), dice.roll(2...4), dice.fraction(over: 3, 4))
        let litres = x * y * z
        let right = part.of(litres)
        return litres % part.bottom != 0
            ? nil
            : MathsProblem(
                "tank", asks: "1 litre is 1,000 cm³. This fish tank is \(part) full.",
                "How many litres of water are in it?",
                figure: MeasuredShape.cuboid(
                    length: x, height: y, depth: z, labels: [x, y, z].map { "\($0 * 10) cm" }),
                answer: .number(
                    right, as: .unit(" litres"), near: .by(2 * part.top),
                    slips: [
                        litres: "filled the tank to the top", litres - right: "found the empty part",
                        right * 10: "divided by 100 instead of 1,000",
                    ]),
                hints: "Multiply the three lengths, and change cm³ into litres.", "Then find \(part) of that.",
                steps: "\(x * 10) × \(y * 10) × \(z * 10) = \(litres * 1_000) cm³",
                "That is \(litres) litres when it is full.", "\(part) × \(litres) = \(right) litres")
    }

    private static func fromSurface(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let edge = dice.pick([3, 4, 5, 7, 8, 9])
        let (face, volume) = (edge * edge, edge * edge * edge)
        return MathsProblem(
            "from-surface", asks: "The faces of a cube have a total area of \(6 * face) cm².", "What is its volume?",
            answer: .number(
                volume, as: cubic, near: .table(edge),
                slips: [
                    face: "stopped at the area of one face", face * face: "multiplied the area of a face by itself",
                    3 * edge: "multiplied the edge by 3 instead of cubing it",
                ]),
            hints: "Share \(6 * face) cm² between the faces.", "Which edge gives a square of that area? Cube it.",
            steps: "One face: \(6 * face) ÷ 6 = \(face) cm²", "So an edge is \(edge) cm.",
            "\(face) × \(edge) = \(volume) cm³")
    }

    private static func stone(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (length, width, depth, rise) = (dice.roll(12...25), dice.roll(6...11), dice.roll(7...14), dice.roll(2...5))
        let base = length * width
        return MathsProblem(
            "water-rise",
            asks: "A tank has a base of \(length) cm by \(width) cm. The water in it is \(depth) cm deep.",
            "A stone sinks right under, and the water rises to \(depth + rise) cm.", "What is the volume of the stone?",
            answer: .number(
                base * rise, as: cubic, near: .by(rise * 10),
                slips: [
                    base * (depth + rise): "found the water and the stone together",
                    base * depth: "found the volume of the water",
                    (length + width) * rise: "added the sides of the base", base: "stopped at the area of the base",
                ]),
            hints: "The stone pushes up its own volume of water. How far does the water rise from \(depth) cm?",
            "That extra water is a thin cuboid, with the same base as the tank.",
            steps: "The rise: \(depth + rise) − \(depth) = \(rise) cm",
            "\(length) × \(width) × \(rise) = \(base * rise) cm³")
    }

    private static func reshape(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (edge, length, width) = (dice.pick([4, 6, 8, 10, 12]), dice.roll(5...18), dice.roll(2...9))
        let (volume, base) = (edge * edge * edge, length * width)
        let right = volume.over(base)
        return right == edge || right > 60 || width >= length
            ? nil
            : MathsProblem(
                "same-volume",
                asks:
                    "A cube of clay has edges of \(edge) cm. It is pressed into a cuboid \(length) cm long and \(width) cm wide.",
                "How tall is the cuboid?",
                answer: .number(
                    right, as: .unit(" cm"),
                    slips: [
                        right * width: "divided only by \(length)",
                        (edge * edge).over(base): "used one face of the cube, not its volume",
                        3 * edge - length - width: "kept the total of the lengths, not the volume",
                    ]),
                hints: "The volume stays the same. Find it for the cube.",
                "Divide by the cuboid's base, which is \(length) × \(width).",
                steps: "\(edge) × \(edge) × \(edge) = \(volume) cm³", "\(length) × \(width) = \(base) cm²",
                "\(volume) ÷ \(base) = \(right) cm")
    }

    private static func openBox(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (length, width, cut) = (dice.roll(8...15), dice.roll(4...7), dice.roll(2...4))
        let (long, wide, base) = (length + 2 * cut, width + 2 * cut, length * width)
        let tooLarge = (length + cut) * (width + cut)
        return MathsProblem(
            "open-box",
            asks: "A card is \(long) cm by \(wide) cm. A square with sides of \(cut) cm is cut from each corner.",
            "The flaps are folded up to make an open tray.", "What is its volume?",
            answer: .number(
                base * cut, as: cubic, near: .table(width * cut),
                slips: [
                    tooLarge * cut: "taken a corner off only one end of each side",
                    long * wide * cut: "used the whole card as the base", base: "stopped at the area of the base",
                ]),
            hints: "Each side of the card loses \(cut) cm at both ends.",
            "The height of the tray is the side of a cut square.",
            steps: "Length: \(long) − 2 × \(cut) = \(length)", "Width: \(wide) − 2 × \(cut) = \(width)",
            "\(length) × \(width) × \(cut) = \(base * cut) cm³")
    }
}
