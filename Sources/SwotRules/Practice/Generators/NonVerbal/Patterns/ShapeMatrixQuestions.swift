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

        func rule(for feature: Emblem.Feature) -> String {
            switch self {
            case .rows: "The \(feature.name) stays the same along each row."
            case .columns: "The \(feature.name) stays the same down each column."
            case .rising, .falling: "The \(feature.name) has the same three choices in every row, once each."
            }
        }

        func slip(in feature: Emblem.Feature) -> String {
            switch self {
            case .rows: "Its \(feature.name) does not match the rest of its row."
            case .columns: "Its \(feature.name) does not match the rest of its column."
            case .rising, .falling: "Its \(feature.name) is not the one that its row is missing."
            }
        }
    }

    /// How many features keep to rows or columns, and how many come once in each.
    private typealias Plan = (skill: String, straight: Int, slanting: Int)

    private static let easy: [Plan] = [("rows-and-columns", 2, 0)]
    private static let medium: [Plan] = [("one-of-each", 1, 1), ("lines-and-one-of-each", 2, 1)]
    private static let hard: [Plan] = [("two-sets-of-each", 1, 2), ("four-patterns", 2, 2)]

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let plan = recipe.variety(of: recipe.difficulty.choose(easy, medium, hard), choice: 1)
        let straight = dice.pick(plan.straight, from: [Layout.rows, .columns])
        let layouts = straight + dice.pick(plan.slanting, from: [Layout.rising, .falling])
        let whole = recipe.variety(of: Emblem.Family.all)
        let changing = dice.shuffled(whole.changing(layouts.count, except: .size, &dice))
        let family = whole.trimmed(to: changing)
        var grid = Array(repeating: family.emblem(&dice), count: 9)
        for (feature, layout) in zip(changing, layouts) {
            let values = dice.pick(3, from: family.values(of: feature))
            for cell in grid.indices { grid[cell][feature] = values[layout.slot(of: cell)] }
        }
        let gap = recipe.difficulty == .easy ? dice.pick([2, 6, 8]) : dice.roll(0...8)
        let shown = grid.filter { $0 != grid[gap] }
        let offers = grid[gap].choice(varying: changing, of: family, shown: shown, dice: &dice) { feature, _ in
            layouts[changing.firstIndex(of: feature) ?? 0].slip(in: feature)
        }
        var sketch = Sketch()
        var description = "A grid of three rows and three columns."
        for (cell, emblem) in grid.enumerated() {
            sketch.place(cell == gap ? .missing : emblem.sketch, x: cell % 3 * 102, y: cell / 3 * 102)
            description +=
                " Row \(cell / 3 + 1), column \(cell % 3 + 1): \(cell == gap ? "empty" : emblem.description)."
        }
        let steps = zip(changing, layouts).map { $1.rule(for: $0) }
        let others = changing.dropFirst().map { "the " + $0.name }
        return Question(
            skill: plan.skill, prompt: "Which picture completes the grid?",
            figure: sketch.figure(width: 304, height: 304, description), offers: offers,
            hints: [
                "Look only at the \(changing[0].name). Follow it along the rows, then down the columns.",
                "\(steps[0]) Now find the pattern for \(inProse: others).",
            ], steps: steps + ["So the empty box needs \(grid[gap].description)."], dice: &dice)
    }
}
