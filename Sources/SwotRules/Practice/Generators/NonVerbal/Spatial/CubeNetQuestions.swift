enum CubeNetQuestions {
    static let generator = Generator(
        type: "cube-nets", subject: .nonverbal, title: "Cube nets",
        tip: "In a straight line, faces with one square between them end up opposite. You can never see both at once.",
        isSpatial: true
    ) { dice, recipe in
        switch recipe.variety(
            of: recipe.difficulty.choose([Task.opposite], [.whichNet, .whichCube, .whichCube], [.whichCube]))
        {
        case .opposite: opposite(&dice)
        case .whichNet: whichNet(&dice)
        case .whichCube: whichCube(&dice, recipe.difficulty)
        }
    }

    private enum Task {
        case opposite, whichNet, whichCube
    }

    /// Six squares, and the way each faces once folded: ±1, ±2 and ±3 stand for right, up and towards the viewer.
    private struct Net {
        let shape: TileShape
        let faces: [CubeFace]
        private(set) var facing = Array(repeating: 0, count: 6)

        init(_ dice: inout Dice) {
            shape = TileShape(count: 6, dice: &dice)
            faces = dice.shuffled(CubeFace.allCases)
            fold(0, out: 3, right: 1, up: 2)
        }

        var makesCube: Bool { facing.sorted() == [-3, -2, -1, 1, 2, 3] }

        func face(_ way: Int) -> CubeFace { faces[facing.firstIndex(of: way) ?? 0] }

        var pairs: [String] {
            (1...3).map { "Opposite each other: \(face($0).rawValue) and \(face(-$0).rawValue)." }
        }

        var figure: Figure {
            var sketch = Sketch()
            var description = "A net of six squares."
            for (tile, face) in zip(shape.tiles, faces) {
                let centre = SketchPoint(28 + tile.x * 48, 28 + tile.y * 48)
                face.draw(on: &sketch, centre: centre, across: SketchPoint(24, 0), down: SketchPoint(0, 24))
                description += " Row \(tile.y + 1), column \(tile.x + 1): \(face.rawValue)."
            }
            return sketch.figure(width: shape.width * 48 + 8, height: shape.height * 48 + 8, description)
        }

        private mutating func fold(_ index: Int, out: Int, right: Int, up: Int) {
            facing[index] = out
            let from = shape.tiles[index]
            for (next, tile) in shape.tiles.enumerated() where facing[next] == 0 {
                switch (tile.x - from.x, tile.y - from.y) {
                case (1, 0): fold(next, out: right, right: -out, up: up)
                case (-1, 0): fold(next, out: -right, right: out, up: up)
                case (0, -1): fold(next, out: up, right: right, up: -out)
                case (0, 1): fold(next, out: -up, right: right, up: out)
                default: break
                }
            }
        }
    }

    private static func opposite(_ dice: inout Dice) -> Question? {
        let (net, way) = (Net(&dice), dice.pick([-3, -2, -1, 1, 2, 3]))
        // A line of four makes a belt round the cube, which is the easiest kind of net to fold in the head.
        let lines = (0..<4).flatMap { line in
            [net.shape.tiles.count { $0.x == line }, net.shape.tiles.count { $0.y == line }]
        }
        guard net.makesCube, lines.contains(4) else { return nil }
        let (asked, right) = (net.face(way), net.face(-way))
        guard
            let answer = Answer.pictures(
                right: right, wrong: net.faces.filter { $0 != asked }, dice: &dice, draw: { $0.figure })
        else { return nil }
        let method =
            "In the line of four, squares with one between them end up opposite.\n"
            + "The two squares outside the line are opposite each other too."
        return Question(
            prompt: "This net is folded to make a cube.\nWhich face is opposite \(asked.rawValue)?", figure: net.figure,
            answer: answer, explanation: method + "\nSo \(asked.rawValue) and \(right.rawValue) are opposite.")
    }

    private static func whichNet(_ dice: inout Dice) -> Question? {
        // A shape only two squares wide and three or four long is too plainly not a net.
        let nets = (0..<14).map { _ in Net(&dice) }.filter { $0.shape.width * $0.shape.height >= 9 }
        var wrong: [TileShape] = []
        for net in nets
        where !net.makesCube && !(net.shape.turns + net.shape.mirrored.turns).contains(where: wrong.contains) {
            wrong.append(net.shape)
        }
        guard let right = nets.first(where: { $0.makesCube })?.shape,
            let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: { $0.figure(side: 18) })
        else { return nil }
        return Question(
            prompt: "Which of these nets folds to make a closed cube?", answer: answer,
            explanation: "Choose one square as the base, and fold the rest up around it.\n"
                + "Only one net covers all six faces.\nIn the others, two squares land on the same face and leave a gap."
        )
    }

    private static func whichCube(_ dice: inout Dice, _ level: Difficulty) -> Question? {
        let net = Net(&dice)
        guard net.makesCube else { return nil }
        // Up, front and right are seen as top, left and right. Each change of sign mirrors that order.
        let corners = dice.shuffled(Array(0..<8)).map { (bits: Int) -> [Int] in
            let ways = [bits & 1 == 0 ? 2 : -2, bits & 2 == 0 ? 3 : -3, bits & 4 == 0 ? 1 : -1]
            return bits.nonzeroBitCount % 2 == 0 ? ways : ways.reversed()
        }
        let mirrored = corners.dropFirst().prefix(level == .hard ? 2 : 0).map { Array($0.reversed()) }
        let clashing = corners.dropFirst(3).map { (corner: [Int]) -> [Int] in
            let ways = dice.shuffled(corner)
            return [ways[0], -ways[0], ways[1]].sorted()
        }
        var wrong = mirrored
        for ways in clashing where !wrong.contains(ways) { wrong.append(ways) }
        let views = ([corners[0]] + wrong).map { (ways: [Int]) -> [CubeFace] in
            let start = dice.roll(0...2)
            return (0..<3).map { net.face(ways[(start + $0) % 3]) }
        }
        guard let answer = Answer.pictures(right: views[0], wrong: views, dice: &dice, draw: CubeFace.cube) else {
            return nil
        }
        let names = views[0].map { $0.rawValue }
        let order = "Two other cubes have three faces that do meet, but the wrong way round."
        let steps =
            net.pairs + [
                "A cube cannot show two opposite faces at once.",
                "With \(names[0]) on top and \(names[1]) on the left, the right shows \(names[2]).",
            ]
        return Question(
            prompt: "This net is folded with the patterns on the outside.\nWhich cube can it make?", figure: net.figure,
            answer: answer, explanation: (steps + (level == .hard ? [order] : [])).joined(separator: "\n"))
    }
}
