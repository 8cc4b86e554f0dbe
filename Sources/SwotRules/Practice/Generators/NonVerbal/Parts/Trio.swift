/// A figure of three parts. Each has a shape, and a style: its shading, or the kind of line beside it.
struct Trio {
    enum Layout {
        case tower, mobile, bars, triangle

        var isLined: Bool { self == .bars || self == .triangle }
        var styleName: String { isLined ? "line" : "shading" }

        var places: [String] {
            switch self {
            case .tower, .bars: ["top", "middle", "bottom"]
            case .mobile, .triangle: ["left", "right", "bottom"]
            }
        }
    }

    let layout: Layout
    var shapes: [Int]
    var styles: [Int]

    init(_ layout: Layout, _ dice: inout Dice) {
        self.layout = layout
        // Beside a line a shape is too small for five or six sides to be counted.
        shapes = dice.pick(3, from: layout.isLined ? [0, 1, 2, 3, 4] : [0, 1, 2, 3, 4, 5])
        styles = dice.pick(3, from: layout.isLined ? [0, 1, 2, 3, 4, 5] : [0, 1, 2, 3])
    }

    func moving(shapes shapeMove: Reorder, styles styleMove: Reorder) -> Trio {
        var moved = self
        (moved.shapes, moved.styles) = (shapeMove.applied(to: shapes), styleMove.applied(to: styles))
        return moved
    }

    func name(ofPart part: Int) -> String {
        layout.isLined
            ? "a \(LineStyle.names[styles[part]]) line with a \(SimpleShape.names[shapes[part]])"
            : "a " + SimpleShape.name(shapes[part], shading: styles[part])
    }

    var description: String { "\(inProse: (0..<3).map { "\(name(ofPart: $0)) at the \(layout.places[$0])" })" }
    var figure: Figure { sketch.figure("A figure with \(description).") }

    var sketch: Sketch {
        var sketch = Sketch.framed
        switch layout {
        case .tower:
            sketch.line([SketchPoint(50, 20), SketchPoint(50, 80)])
            for part in 0..<3 { drawShape(part, on: &sketch, at: SketchPoint(50, 22 + part * 29), radius: 13) }
        case .mobile:
            let centres = [SketchPoint(23, 24), SketchPoint(77, 24), SketchPoint(50, 66)]
            sketch.line([centres[0], centres[2], centres[1]])
            for part in 0..<3 { drawShape(part, on: &sketch, at: centres[part], radius: part == 2 ? 24 : 14) }
        case .bars:
            for part in 0..<3 {
                sketch.styledLine(styles[part], middle: SketchPoint(62, 22 + part * 28), reach: 28, bearing: 0)
                sketch.simpleShape(shapes[part], at: SketchPoint(18, 22 + part * 28), radius: 8, fill: .grey)
            }
        case .triangle:
            for part in 0..<3 {
                let (centre, bearing) = (SketchPoint(50, 52), 300 + part * 120)
                let middle = centre.moved(19, bearing: bearing)
                sketch.styledLine(styles[part], middle: middle, reach: 33, bearing: bearing)
                sketch.simpleShape(shapes[part], at: centre.moved(35, bearing: bearing), radius: 8, fill: .grey)
            }
        }
        return sketch
    }

    func drawShape(_ part: Int, on sketch: inout Sketch, at centre: SketchPoint, radius: Int) {
        let fill = SimpleShape.fills[styles[part]]
        // The rod would show between stripes.
        if fill == .striped { sketch.simpleShape(shapes[part], at: centre, radius: radius, fill: .white, pen: .lifted) }
        sketch.simpleShape(shapes[part], at: centre, radius: radius, fill: fill)
    }
}

/// A way to rearrange three things.
struct Reorder: Equatable {
    /// For each place, where its new occupant comes from.
    let sources: [Int]

    static let unchanged = Reorder(sources: [0, 1, 2])
    /// Three swaps, then two ways to move everything round.
    static let changes = [[1, 0, 2], [0, 2, 1], [2, 1, 0], [2, 0, 1], [1, 2, 0]].map { Reorder(sources: $0) }

    var undone: Reorder { Reorder(sources: (0..<3).map { sources.firstIndex(of: $0) ?? 0 }) }

    /// This change, then the other four in a random order.
    func withRivals(_ dice: inout Dice) -> [Reorder] { [self] + dice.shuffled(Self.changes.filter { $0 != self }) }

    func applied(to values: [Int]) -> [Int] { sources.map { values[$0] } }

    /// A sentence on what it does to some things, such as "shapes".
    func sentence(about things: String, at places: [String]) -> String {
        let moved = (0..<3).filter { sources[$0] != $0 }
        if moved.isEmpty { return "The \(things) stay where they are." }
        if moved.count == 2 { return "The \(places[moved[0]]) and \(places[moved[1]]) \(things) swap places." }
        let goals = undone.sources
        return "The \(things) all move: \(inProse: moved.map { "\(places[$0]) to \(places[goals[$0]])" })."
    }
}
