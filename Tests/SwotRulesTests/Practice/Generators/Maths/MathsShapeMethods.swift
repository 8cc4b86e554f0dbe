import Foundation

/// Ways to answer the questions on the properties of shapes, by building each shape and looking at it.
enum MathsShapeMethods {
    static let byType: [String: [MathsMethod]] = [
        "shape-properties": flatShapes, "solid-shapes": solids, "symmetry": symmetry,
    ]

    private typealias Point = Picture.Point

    private static let polygons = [
        "triangle", "quadrilateral", "pentagon", "hexagon", "heptagon", "octagon", "nonagon", "decagon",
    ]

    /// The sides of each polygon that the prompt names.
    private static func sides(_ paper: MathsPaper) -> [Double] {
        paper.mentioned(polygons).compactMap(polygons.firstIndex).map { Double($0 + 3) }
    }

    private struct Quadrilateral {
        let corners: [Point]

        static let examples: [String: Quadrilateral] = [
            "square": [0, 0, 4, 3, 1, 7, -3, 4], "rectangle": [0, 0, 9, 0, 9, 2, 0, 2],
            "rhombus": [0, 0, 5, 0, 8, 4, 3, 4],
            "parallelogram": [0, 0, 9, 0, 12, 4, 3, 4], "kite": [0, 0, 3, 7, 0, 9, -3, 7],
            "trapezium": [0, 0, 9, 0, 5, 4, 2, 4],
        ].mapValues { (n: [Double]) in Quadrilateral(corners: [0, 2, 4, 6].map { Point(x: n[$0], y: n[$0 + 1]) * 20 }) }

        var sides: [Point] { (0..<4).map { corners[($0 + 1) % 4] - corners[$0] } }
        var diagonals: [Point] { [corners[2] - corners[0], corners[3] - corners[1]] }
        var parallelPairs: Int { (0..<2).count { Self.meet(sides[$0], sides[$0 + 2], at: 0) } }
        var rightAngles: Int { (0..<4).count { Self.meet(sides[$0], sides[($0 + 1) % 4], at: 90) } }
        var lengths: Int { Set(sides.map { side in sides.firstIndex { abs($0.length - side.length) < 1 } }).count }

        /// How many of the diagonals have their middle on the other.
        var halved: Int {
            (0..<2).count { (index: Int) in
                let middle = (corners[index] + corners[index + 2]) * 0.5
                return Self.meet(middle - corners[1 - index], diagonals[1 - index], at: 0)
            }
        }

        static func meet(_ first: Point, _ second: Point, at angle: Double) -> Bool {
            abs(remainder(first.bearing - second.bearing - angle, 180)) < 1
        }

        /// Whether everything that a text says is true of it.
        func fits(_ text: String) -> Bool {
            let (areEqual, areSquare) = (
                abs(diagonals[0].length - diagonals[1].length) < 1, Self.meet(diagonals[0], diagonals[1], at: 90)
            )
            let claims: [String: Bool] = [
                "four equal sides": lengths == 1, "four right angles": rightAngles == 4,
                "no right angles": rightAngles == 0,
                "two different lengths": lengths == 2, "two pairs of parallel": parallelPairs == 2,
                "two pairs of equal": lengths == 2,
                "no parallel": parallelPairs == 0, "exactly one pair": parallelPairs == 1,
                "sides are parallel": parallelPairs > 0,
                "the same length": areEqual, "are different lengths": !areEqual, "and cut each other": halved == 2,
                "do not cut": halved == 0, "just one of them": halved == 1, "half at right": areSquare,
                "cross at right": areSquare, "not at right": !areSquare,
            ]
            return claims.allSatisfy { $0.value || strstr(text, $0.key) == nil }
        }
    }

    private static let flatShapes: [MathsMethod] = [
        .naming("this polygon") { paper in
            let count = paper.picture.all(.polygon)[0].points.count
            return MathsPaper.value(paper.description) == Double(count) ? polygons[count - 3] : ""
        },
        MathsMethod(phrase: "best name") { paper in
            let drawn = paper.picture.all(.polygon).allSatisfy {
                Quadrilateral(corners: $0.points).fits(paper.description)
            }
            return { drawn && Quadrilateral.examples[$0]?.fits(paper.prompt + paper.description) == true }
        },
        .reading("None of them touch") { zip($0.n, sides($0)).map { $0 * $1 }.sum },
        .sum("its radius") { $0[0] / 2 }, .sum("its diameter") { $0[0] * 2 }, .sum("counters") { $0[0] * $0[1] * 2 },
        .sum("tray") { n in 4 * n[2] * n[0] + 4 * n[2] * n[1] },
        .sum("How many diagonals") { [Double](from: 1, to: $0[0] - 1).sum - $0[0] },
        .balancing("Each inside angle") { sides, n in (sides * n[0], (sides - 2) * 180) },
        .balancing("add up to") { sides, n in (sides * 180 - 360, n[0]) },
        MathsMethod(phrase: "tiles") { paper in
            let (each, n) = (sides(paper), paper.n)
            return { MathsPaper.value($0) * each[1] + (n[0] - MathsPaper.value($0)) * each[0] == n[1] }
        },
        .reading("in a row") { paper in
            let (each, middle) = (sides(paper)[0], paper.n[0] - 2)
            return 2 * (each - 1) + middle * (each - 2)
        },
    ]

    /// A solid as the numbered corners of each face.
    private struct Solid {
        var faces: [[Int]]

        init(sides: Int, hasPrism: Bool, hasPyramid: Bool) {
            let top = hasPrism ? sides : 0
            faces = [Array(0..<sides)]
            for corner in 0..<sides {
                let next = (corner + 1) % sides
                if hasPrism { faces.append([corner, next, top + next, top + corner]) }
                if hasPyramid { faces.append([top + corner, top + next, -1]) }
            }
            if !hasPyramid { faces.append(Array(top..<top + sides)) }
        }

        init(sides: Int, kind: String) {
            self.init(sides: sides, hasPrism: kind == "prism", hasPyramid: kind != "prism")
        }

        static func named(in text: String) -> [Solid] {
            let bases = ["triangular", "square-based", "pentagonal", "hexagonal", "heptagonal", "octagonal"]
            let words = text.split { !$0.isLetter && $0 != "-" }.map(String.init)
            return zip(words, words.dropFirst()).compactMap { base, kind in
                bases.firstIndex(of: base).map { Solid(sides: $0 + 3, kind: kind) }
            }
        }

        func count(_ part: String) -> Double {
            let corners = faces.flatMap { $0 }
            return Double(part == "faces" ? faces.count : part == "edges" ? corners.count / 2 : Set(corners).count)
        }
    }

    private static func parts(_ paper: MathsPaper) -> [String] { paper.mentioned(["faces", "edges", "vertices"]) }

    private static let solids: [MathsMethod] = [
        MathsMethod(phrase: "A net") { paper in
            let shapes = paper.mentioned(polygons + ["square", "rectangle"]).map {
                (polygons.firstIndex(of: $0) ?? 1) + 3
            }
            let net = zip(paper.n, shapes).flatMap { Array(repeating: $1, count: Int($0)) }.sorted()
            return { Solid.named(in: $0)[0].faces.map(\.count).sorted() == net }
        },
        .sum("wire frame") { $0.flatMap { Array(repeating: $0, count: 4) }.sum },
        .reading("of wire") { paper in
            let solid = Solid.named(in: paper.prompt)[0]
            let rising = Double(solid.faces[0].count)
            return (paper.n[0] - (solid.count("edges") - rising) * paper.n[1]) / rising
        },
        .reading("painted") { paper in
            let size = MathsPaper.numbers(in: paper.description).map { Int($0) }
            let wanted = paper.says("exactly two") ? 2 : paper.says("exactly one") ? 1 : 0
            let cubes = (0..<size[0] * size[1] * size[2]).map {
                [$0 % size[0], $0 / size[0] % size[1], $0 / size[0] / size[1]]
            }
            return Double(cubes.count { cube in zip(cube, size).count { $0 == 0 || $0 == $1 - 1 } == wanted })
        },
        .reading("glued") { paper in
            Solid(sides: Solid.named(in: paper.prompt)[0].faces[0].count, hasPrism: true, hasPyramid: true).count(
                parts(paper)[0])
        },
        .reading("sliced") { paper in
            // Euler's rule gives the edges.
            let solid = Solid.named(in: paper.prompt)[0]
            let (faces, vertices) = (
                solid.count("faces") + paper.n[0], solid.count("vertices") - paper.n[0] + 3 * paper.n[0]
            )
            return ["faces": faces, "vertices": vertices, "edges": faces + vertices - 2][parts(paper)[0]] ?? .nan
        },
        .reading("straws") { paper in
            let solid = Solid.named(in: paper.prompt)[0]
            return floor(paper.n[0] / solid.count("edges")) * solid.count("vertices")
        },
        .reading("does it have") { paper in
            let all = (3...20).lazy.map { Solid(sides: $0, kind: paper.says("prism") ? "prism" : "pyramid") }
            let asked = parts(paper)
            return all.first { $0.count(asked[0]) == paper.n[0] }?.count(asked[1]) ?? .nan
        },
        .reading("does this") { paper in
            let (solid, drawn) = (Solid.named(in: paper.prompt)[0], paper.picture)
            let edges = drawn.all(.line).count + drawn.all(.polygon).flatMap(\.points).count
            return Double(edges) == solid.count("edges") ? solid.count(parts(paper)[0]) : .nan
        },
        .reading("How many") { paper in Solid.named(in: paper.prompt).map { $0.count(parts(paper)[0]) }.sum },
    ]

    /// Reflects the drawn squares in the dashed lines, or turns them, until nothing new is reached.
    private static func extraSquares(_ paper: MathsPaper) -> Double {
        let (squares, mirrors) = (paper.picture.all(.box), paper.picture.all(.line))
        let middle = (squares[0].centre + squares[squares.count - 1].centre) * 0.5
        let turn: Double = paper.says("half turn") ? 180 : paper.says("quarter turn") ? 90 : 0
        let (size, side) = (squares[0].points[1].x - squares[0].points[0].x, Int(sqrt(Double(squares.count))))
        let shaded = squares.indices.filter { squares[$0].fill != "#fff" }
        let told = paper.description.components(separatedBy: "Shaded in row").dropFirst().flatMap { sentence in
            let n = MathsPaper.numbers(in: sentence).map { Int($0) - 1 }
            return n.dropFirst().map { n[0] * side + $0 }
        }
        var (all, next) = (shaded.map { squares[$0].centre }, 0)
        while next < all.count {
            let images =
                mirrors.map { all[next].reflected(in: $0.points) } + [(all[next] - middle).turned(turn) + middle]
            for image in images where !all.contains(where: { $0.distance(to: image) < size / 9 }) { all.append(image) }
            next += 1
        }
        return told == shaded ? Double(all.count - shaded.count) : .nan
    }

    private static let symmetry: [MathsMethod] = [
        .reading("extra squares", extraSquares),
        .reading("this regular") { paper in
            let shape = paper.picture.all(.polygon)[0]
            let ends = shape.points + shape.edges.map { ($0 + $1) * 0.5 }
            let folds = ends.count { end in
                let image = shape.points[0].reflected(in: [shape.centre, end])
                return shape.points.contains { $0.distance(to: image) < 5 }
            }
            return Double(folds) / 2
        },
        .reading("capital letters") { paper in
            let folding = paper.says("upright") ? "AHIMOTUVWXY" : "ABCDEHIMOTUVWXY"
            return Double(paper.lines[1].count(where: folding.contains))
        },
        .reading("altogether") { paper in
            let lines: [String: Double] = [
                "draws a square": 4, "equilateral": 3, "a rectangle": 2, "a rhombus that": 2, "a kite": 1,
            ]
            return lines.filter { paper.says($0.key) }.map(\.value).sum + (sides(paper).last ?? .nan)
        },
        .reading("windmill") { paper in
            let fills = paper.picture.all(.polygon).map(\.fill)
            return Double(fills.indices.count { Array(fills[$0...] + fills[..<$0]) == fills })
        },
        MathsMethod(phrase: "its image") { paper in
            { MathsPaper.numbers(in: $0) == [2 * paper.n[0] - paper.n[2], 2 * paper.n[1] - paper.n[3]] }
        },
        .trying("mirror") { real, n in
            // Each hand's angle and its image add up to a full turn.
            real / 2 + n[0] / 2 == 360 && fmod(real, 60) * 6 + fmod(n[0], 60) * 6 == 360
        },
    ]
}
