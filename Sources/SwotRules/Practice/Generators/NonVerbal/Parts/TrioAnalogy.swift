/// Analogies in which the shapes and styles of a ``Trio`` change places. The raw value is the skill.
enum TrioAnalogy: String {
    case wholeParts = "parts-move"
    case styles = "styles-move"
    case shapes = "shapes-move"
    case both = "two-moves"
    case backwards = "working-backwards"

    /// Any move is as likely to be the answer as any other, and leaving things as they are is never offered.
    func question(in layout: Trio.Layout, _ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let moves = moves(&dice, recipe)
        let first = Trio(layout, &dice)
        var given = Trio(layout, &dice)
        // There are enough kinds of line for each row to have its own, so that none can be copied down.
        if layout.isLined { given.styles = dice.shuffled((0..<6).filter { !first.styles.contains($0) }) }
        let second = first.moving(shapes: moves[0].shapes, styles: moves[0].styles)
        let results = moves.map {
            self == .backwards
                ? given.moving(shapes: $0.shapes.undone, styles: $0.styles.undone)
                : given.moving(shapes: $0.shapes, styles: $0.styles)
        }
        let (from, to, right) = (self == .backwards ? second : first, self == .backwards ? first : second, results[0])
        guard given.shapes != from.shapes, given.styles != from.styles,
            Self.hasOneReading(from.shapes, to.shapes, given.shapes, right.shapes),
            Self.hasOneReading(from.styles, to.styles, given.styles, right.styles)
        else { return nil }
        let bottom: [Sketch] = self == .backwards ? [.missing, given.sketch] : [given.sketch, .missing]
        let description =
            "In the top row, a figure with \(first.description) changes into one with \(second.description). "
            + "The bottom row \(self == .backwards ? "ends" : "starts") with \(given.description)."
        let task =
            self == .backwards
            ? "The bottom picture has been changed in the same way. What was it like **before**?"
            : "Change the bottom picture in the same way. What do you get?"
        return Question(
            skill: rawValue, prompt: "Look at how the parts of the top picture move.\n" + task,
            figure: Sketch.analogy([first.sketch, second.sketch] + bottom, description),
            offers: results.map { ShapeOffer($0.figure, slip: slip($0, right: right)) }, hints: hints(first),
            steps: steps(moves[0], layout) + ["So the answer has \(right.description)."], dice: &dice)
    }

    private typealias Move = (shapes: Reorder, styles: Reorder)

    /// The right move, and four others.
    private func moves(_ dice: inout Dice, _ recipe: Recipe) -> [Move] {
        let some = recipe.variety(of: Reorder.changes, choice: 2).withRivals(&dice)
        let others = recipe.variety(of: Reorder.changes, choice: 3).withRivals(&dice)
        switch self {
        case .wholeParts: return some.map { ($0, $0) }
        case .styles: return some.map { (.unchanged, $0) }
        case .shapes: return some.map { ($0, .unchanged) }
        case .both, .backwards:
            let cells = dice.oneIn(2) ? dice.pairings(3, 2) : dice.pairings(2, 3)
            return cells.map { (some[$0.first], others[$0.second]) }
        }
    }

    /// Whether reading a change as "grey turns black", and not as a move, leads to no other option.
    private static func hasOneReading(_ from: [Int], _ to: [Int], _ given: [Int], _ right: [Int]) -> Bool {
        let rival = given.map { value in from.firstIndex(of: value).map { to[$0] } ?? value }
        return rival == right || rival == given || !given.allSatisfy(rival.contains)
    }

    private func slip(_ option: Trio, right: Trio) -> String {
        let (style, places) = (right.layout.styleName, right.layout.places)
        if let part = (0..<3).first(where: { option.shapes[$0] != right.shapes[$0] }) {
            let shape = SimpleShape.names[option.shapes[part]]
            return "The \(shape) does not belong at the \(places[part]). Follow each shape in the top row again."
        }
        let part = (0..<3).first { option.styles[$0] != right.styles[$0] } ?? 0
        return "The shapes are right, but the \(style) at the \(places[part]) is not. Follow each \(style) by itself."
    }

    private func hints(_ first: Trio) -> [String] {
        let style = first.layout.styleName
        let styleWord = (first.layout.isLined ? LineStyle.names : SimpleShape.shadings)[first.styles[0]]
        let followShape = "In the top row, where does the \(SimpleShape.names[first.shapes[0]]) end up?"
        let followStyle = "In the top row, where does the \(styleWord) \(style) end up?"
        let rest = " Follow the other two as well, then make the same moves below."
        switch self {
        case .wholeParts: return ["Each shape keeps its own \(style), so just follow the shapes.", followShape + rest]
        case .styles: return ["The shapes stay still, so watch the \(style)s.", followStyle + rest]
        case .shapes: return ["The \(style)s stay still, so watch the shapes.", followShape + rest]
        case .both: return ["Follow the shapes first, then the \(style)s. " + followShape, followStyle + rest]
        case .backwards:
            return [
                "Follow the shapes first, then the \(style)s. " + followShape,
                "Read the top row from right to left, and make those moves on the bottom picture.",
            ]
        }
    }

    private func steps(_ move: Move, _ layout: Trio.Layout) -> [String] {
        if self == .wholeParts {
            let parts = move.shapes.sentence(about: "parts", at: layout.places)
            return [parts, "Each shape keeps its own \(layout.styleName)."]
        }
        let shapes = move.shapes.sentence(about: "shapes", at: layout.places)
        let styles = move.styles.sentence(about: layout.styleName + "s", at: layout.places)
        return [shapes, styles] + (self == .backwards ? ["Undo both moves on the bottom picture."] : [])
    }
}
