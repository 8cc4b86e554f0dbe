enum RotationQuestions {
    static let generator = Generator(
        type: "rotation", subject: .nonverbal, title: "Rotation",
        tip: "Pick one marked square and notice what is on its left and right. Turning keeps that; flipping swaps it.",
        isSpatial: true, make: make)

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let marks: [TileShape.Mark] = level == .easy ? [.black] : [.black, .dot]
        let shape = TileShape(count: level.choose(5, 6, 7), marks: marks, dice: &dice)
        let turns = shape.turns
        guard (2...4).contains(shape.width), (2...4).contains(shape.height), shape != turns[2],
            !turns.contains(where: { $0.outline == shape.mirrored.outline })
        else { return nil }
        let altered = shape.altered(&dice)
        let decoys = [shape.mirrored, altered, altered.mirrored]
        let wrong = (decoys + dice.shuffled(decoys)).map { $0.turned(dice.roll(0...3)) }.filter { !turns.contains($0) }
        // A tilted shape needs more room.
        let (tilt, side) = level == .hard ? (45, 17) : (0, 22)
        let quarters = dice.roll(tilt == 0 ? 1...3 : 0...3)
        guard
            let answer = Answer.pictures(
                right: turns[quarters], wrong: wrong, dice: &dice, draw: { $0.figure(side: side, tilt: tilt) })
        else { return nil }
        let degrees = quarters * 90 + tilt
        let turn =
            degrees == 180
            ? "180°, a half turn" : degrees < 180 ? "\(degrees)° clockwise" : "\(360 - degrees)° anticlockwise"
        return Question(
            prompt: "Which picture shows this shape **turned**, but not flipped over?", figure: shape.figure(side: 22),
            answer: answer,
            explanation: "Turn the shape \(turn), and every square matches.\n"
                + "The others are flipped over, or have a mark on the wrong square.")
    }
}
