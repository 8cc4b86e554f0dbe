enum FlatShapeQuestions {
    static let generator = Generator(
        maths: "shape-properties", title: "Properties of flat shapes",
        tip: "Check the sides, then the angles: how many are there, which are equal, and which sides are parallel?",
        easy: [namePolygon, totalSides, radius], medium: [nameDrawn, nameFromClues, totalSides, coins],
        hard: [nameFromDiagonals, diagonals, fromAngle, fromAngleSum, mixedTiles, chain, tray])

    /// By their number of sides.
    static let polygons = [
        "", "", "", "triangle", "quadrilateral", "pentagon", "hexagon", "heptagon", "octagon", "nonagon", "decagon",
    ]

    private struct Quadrilateral {
        let name: String
        /// What gives it this name and no more special one.
        let sides: String
        let diagonals: String
        let corners: [(Int, Int)]
    }

    private static let quadrilaterals = [
        Quadrilateral(
            name: "square", sides: "four equal sides and four right angles",
            diagonals: "are the same length, and cut each other in half at right angles",
            corners: [(-3, -3), (3, -3), (3, 3), (-3, 3)]),
        Quadrilateral(
            name: "rectangle", sides: "four right angles, and sides of two different lengths",
            diagonals: "are the same length and cut each other in half, but not at right angles",
            corners: [(-4, -2), (4, -2), (4, 2), (-4, 2)]),
        Quadrilateral(
            name: "rhombus", sides: "four equal sides and no right angles",
            diagonals: "are different lengths, and cut each other in half at right angles",
            corners: [(0, -3), (5, 0), (0, 3), (-5, 0)]),
        Quadrilateral(
            name: "parallelogram",
            sides: "two pairs of parallel sides, no right angles, and sides of two different lengths",
            diagonals: "are different lengths and cut each other in half, but not at right angles",
            corners: [(-2, -2), (5, -2), (2, 2), (-5, 2)]),
        Quadrilateral(
            name: "kite", sides: "two pairs of equal sides and no parallel sides",
            diagonals: "cross at right angles, and just one of them is cut in half",
            corners: [(0, -4), (3, -2), (0, 5), (-3, -2)]),
        Quadrilateral(
            name: "trapezium", sides: "exactly one pair of parallel sides",
            diagonals: "do not cut each other in half, though two of its sides are parallel",
            corners: [(-3, -2), (1, -2), (5, 2), (-4, 2)]),
    ]

    private static func namePolygon(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (sides, turn) = (dice.roll(4...10), dice.roll(0...359))
        let corners = (0..<sides).map {
            SketchPoint(110, 110).moved(100, bearing: turn + ($0 * 360 + dice.roll(-50...50)) / sides)
        }
        var sketch = Sketch()
        sketch.polygon(corners, fill: .pale)
        for corner in corners { sketch.circle(corner, radius: 3, fill: .black) }
        return MathsProblem(
            "name-a-polygon", asks: "What is the name of this polygon?",
            figure: sketch.figure(width: 220, height: 220, "A flat shape with \(sides) straight sides."),
            answer: .text(
                "\(polygons[sides])",
                wrong: (4...10).map { ("\(polygons[$0])", "That is the name for a shape with \($0) sides.") }),
            hints: "Count the sides, and mark where you start.",
            "The start of a name gives its number: quad 4, pent 5, hex 6, hept 7, oct 8, non 9, dec 10.",
            steps: "It has \(sides) straight sides. They need not be equal.", "So it is \(a: polygons[sides]).")
    }

    private static func totalSides(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (sides, counts) = (
            dice.pick(2, from: level == .easy ? [3, 5, 6, 8] : [4, 5, 6, 7, 8, 9, 10]),
            dice.numbers(2, in: level == .easy ? 2...4 : 3...7)
        )
        let (first, second) = (sides[0] * counts[0], sides[1] * counts[1])
        return MathsProblem(
            "count-sides",
            asks:
                "\(dice.child()) draws \(counts[0]) \(polygons[sides[0]])s and \(counts[1]) \(polygons[sides[1]])s. None of them touch.",
            "How many sides is that altogether?",
            answer: .number(
                first + second,
                slips: [
                    sides.total: "counted only one of each shape",
                    first + second + counts[0]: "given each \(polygons[sides[0]]) \(sides[0] + 1) sides",
                    first + second - counts[1]: "given each \(polygons[sides[1]]) \(sides[1] - 1) sides",
                ]),
            hints: "How many sides has \(a: polygons[sides[0]])? Multiply by \(counts[0]).",
            "Do the same for the \(polygons[sides[1]])s, then add.",
            steps: "The \(polygons[sides[0]])s: \(counts[0]) × \(sides[0]) = \(first)",
            "The \(polygons[sides[1]])s: \(counts[1]) × \(sides[1]) = \(second)", "\(adding: [first, second])")
    }

    private static func radius(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (radius, wantsRadius) = (dice.roll(7...48), dice.oneIn(2))
        let (given, right) = wantsRadius ? (2 * radius, radius) : (radius, 2 * radius)
        return MathsProblem(
            "radius-and-diameter", asks: "A wheel has a \(wantsRadius ? "diameter" : "radius") of \(given) cm.",
            "What is its \(wantsRadius ? "radius" : "diameter")?",
            answer: .number(
                right, as: .unit(" cm"), near: .by(wantsRadius ? 1 : 2),
                slips: [
                    given * 2: "doubled instead of halving", given.over(2): "halved instead of doubling",
                    given: "taken the radius and the diameter to be the same",
                ]),
            hints: "A radius goes from the centre to the edge. A diameter goes right across.",
            "Should the answer be double \(given) cm, or half of it?",
            steps: "A diameter is twice a radius.", "\(given) \(wantsRadius ? "÷" : "×") 2 = \(right) cm")
    }

    private static func naming(_ shape: Quadrilateral, _ fact: (Quadrilateral) -> MathsText) -> MathsAnswer {
        .text("\(shape.name)", wrong: quadrilaterals.map { ("\($0.name)", "That is the best name when \(fact($0)).") })
    }

    private static func nameDrawn(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (shape, turn) = (dice.pick(quadrilaterals), dice.roll(0...23) * 15)
        var sketch = Sketch()
        sketch.polygon(
            shape.corners.map { SketchPoint($0 * 18, $1 * 18).turned(turn) + SketchPoint(105, 105) }, fill: .pale)
        return MathsProblem(
            "name-a-quadrilateral", asks: "What is the best name for this quadrilateral?",
            figure: sketch.figure(width: 210, height: 210, "A quadrilateral with \(shape.sides)."),
            answer: naming(shape) { "it has \($0.sides)" },
            hints: "Turning a shape does not change its name. Look for parallel sides first.",
            "Then ask whether all its sides are equal, and whether it has right angles.",
            steps: "It has \(shape.sides).", "So it is a \(shape.name).")
    }

    private static func nameFromClues(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let shape = dice.pick(quadrilaterals)
        return MathsProblem(
            "name-a-quadrilateral", asks: "\(dice.child()) draws a quadrilateral with \(shape.sides).",
            "What is the best name for it?", answer: naming(shape) { "it has \($0.sides)" },
            hints: "Sketch a shape with \(shape.sides).",
            "Picture each option in turn, and cross out any that breaks a clue.",
            steps: "Check every clue: it has \(shape.sides).", "That makes it a \(shape.name).")
    }

    private static func nameFromDiagonals(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let shape = dice.pick(quadrilaterals)
        return MathsProblem(
            "name-from-diagonals", asks: "The diagonals of a quadrilateral \(shape.diagonals).",
            "What is the best name for it?", answer: naming(shape) { "the diagonals \($0.diagonals)" },
            hints: "Draw the two diagonals first, so that they fit the clues.",
            "Join their four ends, and look at the sides and angles that you get.",
            steps: "Joining the ends gives a shape with \(shape.sides).", "That is a \(shape.name).")
    }

    private static func coins(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (count, radius) = (dice.roll(3...9), dice.roll(8...14))
        let right = 2 * radius * count
        return MathsProblem(
            "radius-and-diameter",
            asks: "\(count) round counters touch in a straight row. Each has a radius of \(radius) mm.",
            "How long is the row?",
            answer: .number(
                right, as: .unit(" mm"), near: .table(2 * count),
                slips: [
                    right / 2: "used the radius as the width of a counter",
                    right - 2 * radius: "measured between the centres of the end counters", right * 2: "doubled twice",
                ]),
            hints: "A radius of \(radius) mm reaches only halfway across a counter.",
            "Find the diameter, and multiply by \(count).",
            steps: "The diameter is \(radius) × 2 = \(2 * radius) mm", "\(2 * radius) × \(count) = \(right) mm")
    }

    private static func tray(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (rows, columns, radius) = (dice.roll(2...4), dice.roll(5...8), dice.roll(3...6))
        let (across, half) = (2 * radius, 2 * radius * (rows + columns))
        return MathsProblem(
            "circles-in-a-rectangle",
            asks:
                "Round tins just fit in a rectangular tray, in \(rows) rows of \(columns). Each has a radius of \(radius) cm.",
            "What is the perimeter of the tray?",
            answer: .number(
                2 * half, as: .unit(" cm"), near: .table(2 * across),
                slips: [
                    half: "used the radius as the width of a tin", across * across * rows * columns: "found the area",
                    2 * half - 4 * across: "measured through the centres of the outer tins",
                ]),
            hints: "Each tin is twice \(radius) cm across.",
            "Find the length and the width of the tray, then go all the way round.",
            steps: "A tin is \(across) cm across.", "The tray is \(across * columns) cm by \(across * rows) cm.",
            "2 × (\(across * columns) + \(across * rows)) = \(2 * half) cm")
    }

    private static func diagonals(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let sides = dice.roll(6...15)
        let ends = sides * (sides - 3)
        return MathsProblem(
            "count-diagonals", asks: "A diagonal joins two corners that are not next to each other.",
            "How many diagonals has a regular polygon with \(sides) sides?",
            answer: .number(
                ends / 2,
                slips: [
                    ends: "counted each diagonal from both ends", sides - 3: "counted from only one corner",
                    ends / 2 + sides: "counted the sides too", sides: "counted one for each corner",
                ]),
            hints: "From one corner, you cannot join itself or its two neighbours. How many can you join?",
            "Multiply by the \(sides) corners. Has each diagonal been counted more than once?",
            steps: "From each corner: \(sides) − 3 = \(sides - 3)", "\(sides) × \(sides - 3) = \(ends)",
            "Each has two ends: \(ends) ÷ 2 = \(ends / 2)")
    }

    private static func fromAngle(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let sides = dice.pick([8, 9, 10, 12, 15, 18, 20, 24, 30])
        let turn = 360 / sides
        return MathsProblem(
            "sides-from-an-angle", asks: "Each inside angle of a regular polygon is \(180 - turn)°.",
            "How many sides does it have?",
            answer: .pick(sides, among: [5, 6, 8, 9, 10, 12, 15, 18, 20, 24, 30, 36, 40]) {
                "With \($0) sides, each turn would be \(360 / $0)°, and each inside angle \(180 - 360 / $0)°."
            },
            hints: "Walk round it. At each corner you turn through what \(180 - turn)° lacks of a straight line.",
            "All the turns together make one full turn.",
            steps: "The turn at each corner: 180 − \(180 - turn) = \(turn)°", "360 ÷ \(turn) = \(sides) sides")
    }

    private static func fromAngleSum(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let triangles = dice.roll(4...16)
        return MathsProblem(
            "sides-from-the-angle-sum", asks: "The inside angles of a polygon add up to \(triangles * 180)°.",
            "How many sides does it have?",
            answer: .number(
                triangles + 2,
                slips: [
                    triangles: "stopped at the number of triangles", triangles - 2: "taken two away instead of adding",
                    triangles * 2: "divided by 90°",
                ]),
            hints: "A polygon splits into triangles of 180° each. How many make \(triangles * 180)°?",
            "A square splits into two triangles. How do its sides compare with that?",
            steps: "\(triangles * 180) ÷ 180 = \(triangles) triangles",
            "There are two more sides than triangles: \(adding: [triangles, 2])")
    }

    private static func mixedTiles(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (few, many, counts) = (dice.pick([3, 4]), dice.pick([6, 7, 8]), dice.numbers(2, in: 4...14))
        let (all, right, gap) = (counts.total, counts[0], many - few)
        let (extra, sides) = (right * gap, all * few + right * gap)
        return MathsProblem(
            "mixed-shapes", asks: "A box holds \(all) tiles. Each is \(a: polygons[few]) or \(a: polygons[many]).",
            "They have \(sides) sides in all.", "How many are \(polygons[many])s?",
            answer: .number(
                right,
                slips: [
                    counts[1]: "found the number of \(polygons[few])s", extra: "stopped at the number of extra sides",
                    extra.over(many): "divided the extra sides by \(many), though each adds only \(gap)",
                ]),
            hints: "Suppose that all \(all) were \(polygons[few])s. How many sides would that be?",
            "How many sides are added by each swap to \(a: polygons[many])?",
            steps: "\(all) × \(few) = \(all * few)", "Extra sides: \(sides) − \(all * few) = \(extra)",
            "Each \(polygons[many]) has \(gap) extra: \(extra) ÷ \(gap) = \(right)")
    }

    private static func chain(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (sides, count) = (dice.pick([5, 6, 8]), dice.roll(4...12))
        let (all, joins) = (sides * count, count - 1)
        return MathsProblem(
            "joined-shapes",
            asks: "\(count) regular \(polygons[sides])s are joined in a row. Each shares one whole side with the next.",
            "How many sides are on the outside?",
            answer: .number(
                all - 2 * joins, near: .by(2 - sides % 2),
                slips: [
                    all: "counted the sides where they join", all - joins: "taken off only one side for each join",
                    all - 2 * count: "counted \(count) joins",
                ]),
            hints: "Count the sides of \(count) separate \(polygons[sides])s.",
            "How many joins are there? Each hides a side of two shapes.",
            steps: "\(count) × \(sides) = \(all)", "There are \(joins) joins, which hide \(2 * joins) sides.",
            "\(all) − \(2 * joins) = \(all - 2 * joins)")
    }
}
