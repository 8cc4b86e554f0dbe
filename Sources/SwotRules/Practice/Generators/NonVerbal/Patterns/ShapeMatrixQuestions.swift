enum ShapeMatrixQuestions {
    static let generator = Generator(
        type: "shape-matrices", subject: .nonverbal, title: "Matrices",
        tip: "Look along the rows, then down the columns. Each thing either stays the same or appears once in each.",
        make: make)

    /// How the three values of a feature are spread over the grid.
    private enum Layout {
        case rows, columns, rising, falling

        func slot(of cell: Int) -> Int {
            switch self {
            case .rows: cell / 3
            case .columns: cell % 3
            case .rising: (cell / 3 + cell % 3) % 3
            case .falling: (cell / 3 * 2 + cell % 3) % 3
            }
        }

        func rule(for feature: Emblem.Feature, needing word: String) -> String {
            switch self {
            case .rows: "The \(feature.name) stays the same along each row: \(word)."
            case .columns: "The \(feature.name) stays the same down each column: \(word)."
            case .rising, .falling:
                "The \(feature.name) has the same three choices in every row. The missing one is: \(word)."
            }
        }
    }

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let straight = dice.shuffled([Layout.rows, .columns])
        let slanting = dice.shuffled([Layout.rising, .falling])
        let layouts = recipe.difficulty.choose(straight, [straight[0], slanting[0]], [straight[0]] + slanting)
        let whole = recipe.variety(of: Emblem.Family.all)
        let others = dice.pick(layouts.count - 1, from: whole.features.dropFirst().filter { $0 != .size })
        let changing = dice.shuffled([whole.features[0]] + others)
        let family = whole.trimmed(to: changing)
        var grid = Array(repeating: family.largeEmblem(&dice), count: 9)
        for (feature, layout) in zip(changing, layouts) {
            let values = dice.pick(3, from: family.values(of: feature))
            for cell in grid.indices { grid[cell][feature] = values[layout.slot(of: cell)] }
        }
        let gap = recipe.difficulty == .easy ? dice.pick([2, 6, 8]) : dice.roll(0...8)
        guard let answer = grid[gap].choice(varying: changing, of: family, shown: grid, dice: &dice) else { return nil }
        var sketch = Sketch()
        var description = "A grid of three rows and three columns."
        for (cell, emblem) in grid.enumerated() {
            sketch.place(Emblem.panel(cell == gap ? nil : emblem), x: cell % 3 * 102, y: cell / 3 * 102)
            description +=
                " Row \(cell / 3 + 1), column \(cell % 3 + 1): \(cell == gap ? "empty" : emblem.description)."
        }
        let steps = zip(changing, layouts).map { $1.rule(for: $0, needing: grid[gap].word(for: $0)) }
        return Question(
            prompt: "Which picture completes the grid?", figure: sketch.figure(width: 304, height: 304, description),
            answer: answer,
            explanation: (steps + ["So the empty box needs \(grid[gap].description)."]).joined(separator: "\n"))
    }
}
