enum SolidShapeQuestions {
    static let generator = Generator(
        maths: "solid-shapes", title: "Solid shapes",
        tip: "Faces are flat, edges are where two faces meet, and vertices are corners. "
            + "Count the bottom, then the top, then what joins them.",
        easy: [count, fromFaces], medium: [count, fromFaces, frame, twoSolids],
        hard: [fromAnotherCount, painted, tower, cutCorners, straws, missingEdge])

    private enum Part: String, CaseIterable { case faces, edges, vertices }

    private struct Solid {
        /// The sides of its base.
        let sides: Int
        let isPrism: Bool

        var name: String { Self.bases[sides - 3] + (isPrism ? " prism" : " pyramid") }

        var net: MathsText {
            let base = sides == 4 ? "square" : FlatShapeQuestions.polygons[sides]
            return isPrism
                ? "2 \(base)s and \(sides) rectangles" : sides == 3 ? "4 triangles" : "1 \(base) and \(sides) triangles"
        }

        /// Those at the bottom, round the side and at the top.
        func layers(_ part: Part) -> [Int] {
            switch part {
            case .faces: isPrism ? [1, sides, 1] : [1, sides]
            case .edges: isPrism ? [sides, sides, sides] : [sides, sides]
            case .vertices: [sides, isPrism ? sides : 1]
            }
        }

        func count(_ part: Part) -> Int { layers(part).total }

        func working(_ part: Part) -> MathsText {
            "The \(name)'s \(part.rawValue), from the bottom up: \(adding: layers(part))"
        }

        /// A frame, so that every edge can be seen.
        var figure: Figure {
            // Turned so that no upright edge hides another.
            let turn = (sides % 2 == 0 ? 90 : 45) / sides
            let ring = { (y: Int) in
                (0..<sides).map { (corner: Int) -> SketchPoint in
                    let flat = SketchPoint(0, 0).moved(95, bearing: corner * 360 / sides + turn)
                    return SketchPoint(tenthsX: 1_050 + flat.tenthsX, tenthsY: y * 10 + flat.tenthsY * 2 / 5)
                }
            }
            let (base, top) = (ring(165), isPrism ? ring(45) : Array(repeating: SketchPoint(105, 10), count: sides))
            var sketch = Sketch()
            sketch.polygon(base, fill: .pale)
            if isPrism { sketch.polygon(top) }
            for corner in 0..<sides { sketch.line([base[corner], top[corner]]) }
            let rise = isPrism ? "the matching corner of a top that is the same shape" : "one point at the top"
            return sketch.figure(
                width: 210, height: 210,
                "A solid whose base has \(sides) sides. An edge joins each corner of the base to \(rise).")
        }

        private static let bases = ["triangular", "square-based", "pentagonal", "hexagonal", "heptagonal", "octagonal"]
    }

    private static func solid(_ dice: inout Dice, upTo sides: Int = 8) -> Solid {
        Solid(sides: dice.roll(3...sides), isPrism: dice.oneIn(2))
    }

    private static func mixUps(_ solid: Solid, _ part: Part, result: (Int) -> Int = { $0 }) -> Slips<Int> {
        let other = Solid(sides: solid.sides, isPrism: !solid.isPrism)
        var slips: Slips<Int> = [result(other.count(part)): "mixed up a prism and a pyramid"]
        for wrong in Part.allCases {
            slips = slips.and([result(solid.count(wrong))], "counted the \(solid.name)'s \(wrong.rawValue)")
        }
        return slips
    }

    private static func count(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let (solid, part) = (solid(&dice, upTo: level == .easy ? 6 : 8), dice.pick(Part.allCases))
        return MathsProblem(
            "count-\(part.rawValue)",
            asks: level == .easy
                ? "How many \(part.rawValue) does this \(solid.name) have?"
                : "How many \(part.rawValue) does \(a: solid.name) have?", figure: level == .easy ? solid.figure : nil,
            answer: .number(
                solid.count(part), near: .by(1, "missed one or counted one twice"), slips: mixUps(solid, part)),
            hints: "Faces are flat, edges are lines, and vertices are corners.",
            "Its base has \(solid.sides) sides. Count the \(part.rawValue) at the bottom, and work upwards.",
            steps: "Its base has \(solid.sides) sides.", solid.working(part))
    }

    private static func fromFaces(_ dice: inout Dice, _ level: Difficulty) -> MathsProblem? {
        let most = level == .easy ? 6 : 8
        let (solid, all) = (
            solid(&dice, upTo: most), (6...2 * most + 1).map { Solid(sides: $0 / 2, isPrism: $0 % 2 == 0) }
        )
        return MathsProblem(
            "name-from-a-net", asks: "A net is made of \(solid.net).", "Which solid does it fold into?",
            answer: .text("\(solid.name)", wrong: all.map { ("\($0.name)", "The net for that is made of \($0.net).") }),
            hints:
                "A prism has two matching ends, with rectangles between. A pyramid has one base, and triangles that meet at a point.",
            "It is named after its base. Which of these \(solid.count(.faces)) faces is the base?",
            steps: solid.isPrism
                ? "Two matching ends, joined by rectangles, make a prism." : "Triangles round one base make a pyramid.",
            "Its base has \(solid.sides) sides, so it is \(a: solid.name).")
    }

    private static func twoSolids(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (first, second, part) = (solid(&dice), solid(&dice), dice.pick(Part.allCases))
        let counts = [first.count(part), second.count(part)]
        return first.sides == second.sides
            ? nil
            : MathsProblem(
                "two-solids", asks: "\(dice.child()) has \(a: first.name) and \(a: second.name).",
                "How many \(part.rawValue) do they have altogether?",
                answer: .number(counts.total, slips: mixUps(first, part) { $0 + counts[1] }),
                hints: "The base of the first has \(first.sides) sides. Count its \(part.rawValue) from the bottom up.",
                "Do the same for the second, then add.",
                steps: first.working(part), second.working(part), "\(adding: counts)")
    }

    private static func frame(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let lengths = dice.numbers(3, in: 3...15).sorted(by: >)
        let sum = lengths.total
        return MathsProblem(
            "wire-frame",
            asks: "A wire frame makes the edges of a cuboid \(lengths[0]) cm by \(lengths[1]) cm by \(lengths[2]) cm.",
            "How much wire is used?",
            answer: .number(
                4 * sum, as: .unit(" cm"), near: .table(4),
                slips: [
                    3 * sum: "counted only the nine edges that you would see",
                    2 * sum: "counted only two edges of each length", lengths.reduce(1, *): "found the volume",
                ]),
            hints: "How many of a cuboid's edges are \(lengths[0]) cm long?",
            "There are just as many of each other length.",
            steps: "There are four edges of each length.", "\(adding: lengths)", "4 × \(sum) = \(4 * sum) cm")
    }

    private static func missingEdge(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (solid, base, right) = (solid(&dice), dice.roll(3...9), dice.roll(10...18))
        let (edges, upright) = (solid.count(.edges) - solid.sides, solid.sides * right)
        let (ends, kind) = (edges * base, solid.isPrism ? "its two ends" : "its base")
        return MathsProblem(
            "missing-edge", asks: "\(ends + upright) cm of wire makes all the edges of \(a: solid.name).",
            "Each edge of \(kind) is \(base) cm. The other edges are equal to each other.",
            "How long is each of those?",
            answer: .number(
                right, as: .unit(" cm"),
                slips: [
                    upright: "stopped at their total length",
                    (ends + upright).over(solid.sides): "forgotten to take off \(kind)",
                    (ends + upright).over(solid.count(.edges)): "made all the edges equal",
                    right - base: "taken off too many \(base) cm edges",
                ]),
            hints: "How many edges are \(base) cm long? Take their wire away.",
            "Share what is left between the other edges.",
            steps: "\(edges) × \(base) = \(ends) cm", "\(ends + upright) − \(ends) = \(upright) cm",
            "\(upright) ÷ \(solid.sides) = \(right) cm")
    }

    private static func fromAnotherCount(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (solid, parts) = (
            Solid(sides: dice.roll(7...15), isPrism: dice.oneIn(2)), dice.pick(2, from: Part.allCases)
        )
        let (kind, known, right) = (solid.isPrism ? "prism" : "pyramid", solid.count(parts[0]), solid.count(parts[1]))
        let slips: Slips<Int> = [
            solid.sides: "stopped at the sides of the base",
            Solid(sides: solid.sides, isPrism: !solid.isPrism).count(parts[1]): "mixed up a prism and a pyramid",
        ]
        return known == right
            ? nil
            : MathsProblem(
                "from-another-count", asks: "A \(kind) has \(known) \(parts[0].rawValue).",
                "How many \(parts[1].rawValue) does it have?",
                answer: .number(
                    right,
                    near: .by(
                        parts[1] == .faces ? 1 : solid.layers(parts[1]).count { $0 > 1 },
                        "slipped in finding the sides of the base"), slips: slips),
                hints: "Picture a small \(kind). How do its \(parts[0].rawValue) depend on the sides of its base?",
                "Use the \(known) to find the sides of this base. Then count the \(parts[1].rawValue).",
                steps: "Its \(parts[0].rawValue), from the bottom up: \(adding: solid.layers(parts[0]))",
                "So its base has \(solid.sides) sides.", "Its \(parts[1].rawValue): \(adding: solid.layers(parts[1]))")
    }

    private static func painted(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (x, y, z, faces) = (dice.roll(4...7), dice.roll(3...5), dice.roll(3...5), dice.roll(0...2))
        let (a, b, c) = (x - 2, y - 2, z - 2)
        let (ab, bc, ac) = (a * b, b * c, a * c)
        let (counts, names) = (
            [ab * c, 2 * (ab + bc + ac), 4 * (a + b + c), 8],
            ["no painted faces", "exactly one painted face", "exactly two painted faces", "three painted faces"]
        )
        var slips: Slips<Int> = [counts[faces] + 8: "included the corner cubes"]
        for other in 0..<3 { slips = slips.and([counts[other]], "counted the cubes with \(names[other])") }
        let sums: [MathsText] = ["\(a) × \(b) × \(c)", "2 × (\(ab) + \(bc) + \(ac))", "4 × (\(a) + \(b) + \(c))"]
        let place = ["hidden inside", "in the middle of each face", "along the edges, between the corners"][faces]
        return MathsProblem(
            "painted-block", asks: "This block of small cubes is painted all over the outside, and then taken apart.",
            "How many of the cubes have \(names[faces])?",
            figure: MeasuredShape.cuboid(length: x, height: y, depth: z, labels: []),
            answer: .number(counts[faces], near: .by(max(1, 2 * faces)), slips: slips),
            hints: "Those cubes are \(place).",
            "Leave out the cube at each end of a row. The \(x) along the front becomes \(a).",
            steps: "Those cubes are \(place).", "Without their ends, the rows are \(a), \(b) and \(c) long.",
            "\(sums[faces]) = \(counts[faces])")
    }

    private static func tower(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (sides, part) = (dice.roll(4...8), dice.pick(Part.allCases))
        let (prism, pyramid) = (Solid(sides: sides, isPrism: true), Solid(sides: sides, isPrism: false))
        let (apart, lost) = (prism.count(part) + pyramid.count(part), part == .faces ? 2 : sides)
        return MathsProblem(
            "joined-solids", asks: "The base of \(a: pyramid.name) is glued exactly onto one end of \(a: prism.name).",
            "How many \(part.rawValue) does the new solid have?",
            answer: .number(
                apart - lost,
                slips: [
                    apart: "counted the two solids separately",
                    part == .faces ? apart - 1 : apart - 2 * lost: part == .faces
                        ? "hidden only one face at the join" : "left out all the \(part.rawValue) at the join",
                    prism.count(part): "counted only the prism",
                ]),
            hints: "Count the \(part.rawValue) of each solid. Each base has \(sides) sides.",
            "What happens to the \(part.rawValue) at the join?",
            steps: prism.working(part), pyramid.working(part),
            part == .faces ? "Two faces are hidden at the join." : "At the join, \(sides) pairs become one each.",
            "\(apart) − \(lost) = \(apart - lost)")
    }

    private static func cutCorners(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (solid, cuts, part) = (
            Solid(sides: dice.pick([3, 5, 6, 8]), isPrism: true), dice.roll(2...6), dice.pick(Part.allCases)
        )
        let (before, gain) = (solid.count(part), part == .faces ? 1 : part == .edges ? 3 : 2)
        return MathsProblem(
            "cut-corners",
            asks:
                "\(cuts) corners are sliced off \(a: solid.name). Each cut leaves a small triangle, and no cuts touch.",
            "How many \(part.rawValue) does the solid have now?",
            answer: .number(
                before + gain * cuts,
                slips: [
                    before + gain: "made only one cut", before - cuts: "taken one away for each cut",
                    before + (gain + 1) * cuts: "added \(gain + 1) for each cut",
                ]),
            hints: "Count the \(part.rawValue) before any cuts.",
            "Picture one cut: what is lost, and what is new? There are \(cuts) like it.",
            steps: solid.working(part),
            part == .vertices ? "Each cut loses one and makes three, so it adds 2." : "Each cut adds \(gain).",
            "\(before) + \(cuts) × \(gain) = \(before + gain * cuts)")
    }

    private static func straws(_ dice: inout Dice, _: Difficulty) -> MathsProblem? {
        let (solid, models) = (solid(&dice), dice.roll(4...12))
        let (edges, corners) = (solid.count(.edges), solid.count(.vertices))
        let straws = edges * models + dice.roll(1...edges - 1)
        return MathsProblem(
            "models", asks: "A model of \(a: solid.name) uses a straw for each edge and a bead for each vertex.",
            "A class has \(straws) straws, and makes as many whole models as it can.", "How many beads does it use?",
            answer: .number(
                models * corners, near: .table(corners),
                slips: [
                    models: "stopped at the number of models",
                    (models + 1) * corners: "counted a model that cannot be finished",
                    models * edges: "counted the straws that are used",
                ]),
            hints: "Count the edges of one model, and divide \(straws) by that.",
            "Multiply the whole models by the vertices of one.",
            steps: "One model has \(edges) edges and \(corners) vertices.",
            "\(straws) ÷ \(edges) = \(models) remainder \(straws % edges)",
            "\(models) × \(corners) = \(models * corners)")
    }
}
