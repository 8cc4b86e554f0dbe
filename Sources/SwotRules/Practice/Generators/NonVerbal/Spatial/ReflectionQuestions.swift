enum ReflectionQuestions {
    static let generator = Generator(
        type: "reflection", subject: .nonverbal, title: "Reflection",
        tip: "Whatever is nearest the mirror line stays nearest to it. Check the outline first, then each mark.",
        isSpatial: true, make: make)

    private static let side = 22

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        let wedges = (0..<3).map { _ in TileShape.Mark.wedge(dice.roll(0...3)) }
        let marks: [TileShape.Mark] = level.choose([.black], [.dot, wedges[0]], [.dot] + wedges)
        let shape = TileShape(count: level.choose(5, 6, 8), marks: marks, dice: &dice)
        let isUpright = level == .easy || dice.oneIn(2)
        let (beside, below) = (shape.mirrored, shape.mirrored.turned(2))
        let (right, otherWay) = isUpright ? (beside, below) : (below, beside)
        guard max(shape.width, shape.height) <= 4, right.outline != shape.outline else { return nil }
        // Wrong outlines get altered copies too, so the outline that appears most often is no clue.
        let slips = dice.shuffled([shape, otherWay, shape.turned(2)])
        let fifth = dice.pick([right.altered(&dice), slips[0].altered(&dice), slips[1]])
        let wrong = [right.altered(&dice), slips[0], slips[0].altered(&dice), fifth]
        guard let answer = Answer.pictures(right: right, wrong: wrong, dice: &dice, draw: { $0.figure(side: side) })
        else { return nil }
        var sketch = shape.sketch(side: side)
        let (length, across) = (120, 58 + (isUpright ? shape.width : shape.height) * side / 2 + 4)
        sketch.line(
            isUpright
                ? [SketchPoint(across, 0), SketchPoint(across, 100)]
                : [SketchPoint(0, across), SketchPoint(100, across)], pen: .dashed)
        let description = "A shape made of squares, with a mirror line \(isUpright ? "on its right" : "below it"). "
        let (near, far, kept) = isUpright ? ("right", "left", "Top and bottom") : ("bottom", "top", "Left and right")
        return Question(
            prompt: "The dashed line is a mirror.\nWhich picture shows the reflection of this shape?",
            figure: sketch.figure(
                width: isUpright ? length : 100, height: isUpright ? 100 : length, description + shape.description),
            answer: answer,
            explanation: "The squares at the \(near) are nearest the mirror, so they end up at the \(far).\n"
                + "\(kept) do not change.\nEvery mark flips with its own square.")
    }
}
