enum RotationQuestions {
    static let generator = Generator(
        type: "rotation", subject: .nonverbal, title: "Rotation",
        tip: "Pick one marked square and notice what is on its left and right. Turning keeps that; flipping swaps it.",
        isSpatial: true, make: make)

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let marks: [TileShape.Mark] = level.choose([.black], [.black, .dot], [.black, .dot, .wedge(dice.roll(0...3))])
        let shape = TileShape(count: level.choose(5, 6, 7), marks: marks, dice: &dice)
        let outline = shape.outline
        guard (2...4).contains(shape.width), (2...4).contains(shape.height), outline != outline.turned(2),
            !outline.turns.contains(outline.mirrored)
        else { return nil }
        // A tilted shape needs more room.
        let (tilt, side) = level == .hard ? (45, 17) : (0, 22)
        let (versions, moved) = shape.versions(&dice)
        let cells = dice.pairings(3, 2)
        let quarters = cells.map { _ in dice.roll(tilt == 0 ? 1...3 : 0...3) }
        let offers = zip(cells, quarters).map { cell, quarters in
            let version = cell.second == 0 ? versions[cell.first] : versions[cell.first].mirrored
            let slip =
                cell.second == 0
                ? "The outline is right, but the \(moved.name) is not. Follow it as the shape turns."
                : "This outline has been flipped over. No amount of turning makes it match."
            return ShapeOffer(version.turned(quarters).figure(side: side, tilt: tilt), slip: slip)
        }
        let degrees = quarters[0] * 90 + tilt
        return Question(
            skill: tilt != 0 ? "slanting-turn" : degrees == 180 ? "half-turn" : "quarter-turn",
            prompt: "Which picture shows this shape **turned**, but not flipped over?", figure: shape.figure(side: 22),
            offers: offers,
            hints: [
                "Look at the outline first. Walk along its longest line of squares: which side does the rest stick out?",
                "Cross out the flipped outlines. In the others, check the \(moved.name).",
            ],
            steps: [
                "Cross out the outlines that bend the other way. They have been flipped.",
                "In the rest, check the \(moved.name). It must turn with its own square.",
                "The answer is the shape turned \(TileShape.turn(degrees)).",
            ], working: shape.frames(turning: degrees), dice: &dice)
    }
}
