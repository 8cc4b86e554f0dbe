enum LineStyleQuestions {
    static let generator = Generator(
        type: "line-styles", subject: .nonverbal, title: "Line styles",
        tip: "Name each line: thin, thick, dashed, dotted, double or zigzag. Then follow where it goes.", make: make)

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let tasks: [TrioAnalogy?] = recipe.difficulty.choose(
            [.styles, .wholeParts], [nil, .styles, .both], [nil, .both, .backwards])
        guard let analogy = recipe.variety(of: tasks) else {
            return sameOrder(sides: recipe.difficulty == .hard ? 5 : 4, &dice)
        }
        return analogy.question(in: dice.pick([.bars, .triangle]), &dice, recipe)
    }

    private static func sameOrder(sides: Int, _ dice: inout Dice) -> Question? {
        let styles = dice.pick(sides, from: [0, 1, 2, 3, 4, 5])
        var orders = [styles]
        while orders.count < Answer.optionCount {
            let order = [styles[0]] + dice.shuffled(Array(styles.dropFirst()))
            if !orders.contains(order) { orders.append(order) }
        }
        let offers = orders.map { order in
            let start = dice.roll(0...sides - 1)
            let turned = (0..<sides).map { order[($0 + start) % sides] }
            return ShapeOffer(polygon(turned, tilt: 0), slip: slip(order, right: styles))
        }
        let names = styles.map { LineStyle.names[$0] }
        return Question(
            skill: "same-order", prompt: "Which picture shows this shape **turned**, but not flipped over?",
            figure: polygon(styles, tilt: 180 / sides), offers: offers,
            hints: [
                "Turning a shape keeps its lines in the same order, going clockwise.",
                "Put a finger on the \(names[0]) line, and go clockwise. Name each line that you meet.",
            ],
            steps: [
                "Turning a shape keeps its lines in the same order.", "Start at the \(names[0]) line and go clockwise.",
                "The answer goes \(names.joined(separator: ", ")).",
            ], dice: &dice)
    }

    private static func slip(_ order: [Int], right: [Int]) -> String {
        if Array(order.dropFirst().reversed()) == Array(right.dropFirst()) {
            return "These lines go round the opposite way, so this shape has been flipped over."
        }
        let place = order.indices.first { order[$0] != right[$0] } ?? 1
        let (before, after) = (LineStyle.names[order[place - 1]], LineStyle.names[order[place]])
        return "Going clockwise, this has the \(after) line just after the \(before) one. The first shape does not."
    }

    /// A square or a pentagon whose lines run clockwise from the bottom.
    private static func polygon(_ styles: [Int], tilt: Int) -> Figure {
        var sketch = Sketch()
        let (distance, reach) = styles.count == 4 ? (31, 31) : (35, 25)
        for side in styles.indices {
            let bearing = 180 + tilt + side * 360 / styles.count
            let middle = SketchPoint(50, 50).moved(distance, bearing: bearing)
            sketch.styledLine(styles[side], middle: middle, reach: reach, bearing: bearing)
        }
        let names = styles.map { LineStyle.names[$0] }
        return sketch.figure("A shape whose sides, clockwise from the bottom, are \(inProse: names).")
    }
}
