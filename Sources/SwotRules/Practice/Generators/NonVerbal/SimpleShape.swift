/// The shapes and shadings that the puzzles share, by number.
///
/// Shape 0 is a circle, 1 a star and 2 a cross. Higher numbers count a regular polygon's sides.
enum SimpleShape {
    static let names = ["circle", "star", "cross", "triangle", "square", "pentagon", "hexagon"]
    static let shadings = ["white", "grey", "black", "striped"]
    static let fills: [Sketch.Fill] = [.white, .grey, .black, .striped]
    /// In eighths of a turn, clockwise.
    static let places = ["top", "top right", "right", "bottom right", "bottom", "bottom left", "left", "top left"]

    static func name(_ shape: Int, shading: Int) -> String { "\(shadings[shading]) \(names[shape])" }
}

extension Sketch {
    /// The box with a question mark that stands for a missing picture.
    static var missing: Sketch {
        var sketch = Sketch()
        sketch.box(x: 2, y: 2, width: 96, height: 96, pen: .dashed)
        sketch.label("?", at: SketchPoint(50, 50), size: 40)
        return sketch
    }

    static var framed: Sketch {
        var sketch = Sketch()
        sketch.box(x: 2, y: 2, width: 96, height: 96, pen: .fine)
        return sketch
    }

    /// Four pictures in two rows, with an arrow along each.
    static func analogy(_ panels: [Sketch], _ description: String) -> Figure {
        var sketch = Sketch()
        for index in 0..<4 { sketch.place(panels[index], x: index % 2 * 150, y: index / 2 * 114) }
        for y in [50, 164] { sketch.arrow(from: SketchPoint(108, y), length: 34, bearing: 90) }
        return sketch.figure(width: 250, height: 214, description)
    }

    /// One of the ``SimpleShape``s.
    mutating func simpleShape(_ shape: Int, at centre: SketchPoint, radius: Int, fill: Fill, pen: Pen = .plain) {
        var points: [SketchPoint] = []
        switch shape {
        case 0:
            return circle(centre, radius: radius * 15 / 16, fill: fill, pen: pen)
        case 1:
            points = (0..<10).map { centre.moved($0 % 2 == 0 ? radius * 9 / 8 + 1 : radius / 2, bearing: $0 * 36) }
        case 2:
            let (near, far) = (radius / 3, radius * 15 / 16)
            let arm = [SketchPoint(-near, -far), SketchPoint(near, -far), SketchPoint(near, -near)]
            points = (0..<12).map { centre + arm[$0 % 3].turned($0 / 3 * 90) }
        default:
            // Fewer sides cover less of their circle, so they are drawn larger to look the same size.
            points = centre.corners(shape, radius: radius + radius * (6 - shape) / 12)
        }
        polygon(points, fill: fill, pen: pen)
    }
}
