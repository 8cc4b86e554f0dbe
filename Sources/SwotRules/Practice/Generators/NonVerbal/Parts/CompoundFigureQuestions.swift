enum CompoundFigureQuestions {
    static let generator = Generator(
        type: "compound-figures", subject: .nonverbal, title: "Compound figures",
        tip: "Name each part by its shape and its shading. Follow one part at a time.", make: make)

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let layout = dice.pick([Trio.Layout.tower, .mobile])
        let tasks: [TrioAnalogy?] = recipe.difficulty.choose(
            [nil, .wholeParts], [.styles, .shapes, .both], [.both, .backwards, .backwards])
        guard let analogy = recipe.variety(of: tasks) else { return madeOfParts(Trio(layout, &dice), &dice) }
        return analogy.question(in: layout, &dice, recipe)
    }

    private static func madeOfParts(_ parts: Trio, _ dice: inout Dice) -> Question? {
        let shadings = [Reorder.unchanged] + dice.pick(4, from: Reorder.changes)
        var figures: [Trio] = []
        var offers: [ShapeOffer] = []
        for shading in shadings {
            let (shaded, order) = (parts.moving(shapes: .unchanged, styles: shading), dice.pick(Reorder.changes))
            let stray = (0..<3).first { shading.sources[$0] != $0 } ?? 0
            let figure = shaded.moving(shapes: order, styles: order)
            let slip = "The shapes are right, but this has \(shaded.name(ofPart: stray)). That is not one of the parts."
            figures.append(figure)
            offers.append(ShapeOffer(figure.figure, slip: slip))
        }
        var sketch = Sketch()
        for part in 0..<3 { parts.drawShape(part, on: &sketch, at: SketchPoint(50 + part * 80, 42), radius: 24) }
        let names = "\(inProse: (0..<3).map(parts.name))"
        return Question(
            skill: "made-of-parts", prompt: "Which figure is made from these three parts?\nThey may change in size.",
            figure: sketch.figure(width: 260, height: 80, "Three parts: \(names)."), offers: offers,
            hints: [
                "Every figure has the same three shapes, so look at the shading of each.",
                "Cross out each figure that does not have \(parts.name(ofPart: 0)). Then check the next part.",
            ],
            steps: [
                "Name each part by its shading and its shape.", "Each shape must keep its own shading.",
                "So the answer has \(figures[0].description).",
            ], dice: &dice)
    }
}
