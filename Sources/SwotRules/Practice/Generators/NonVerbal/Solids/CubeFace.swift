/// A pattern for one face of a cube. Each looks the same after a quarter turn, so only its place matters.
enum CubeFace: String, CaseIterable {
    case black = "the black face"
    case grey = "the grey face"
    case dot = "the black spot"
    case ring = "the ring"
    case cross = "the cross"
    case squares = "the four small squares"

    /// Draws the face with its centre and half of each of two edges, which slant on a cube.
    func draw(on sketch: inout Sketch, centre: SketchPoint, across: SketchPoint, down: SketchPoint) {
        let place = { (point: SketchPoint) in Self.slanted(point, centre: centre, across: across, down: down) }
        let quarters = { (points: [(Int, Int)]) in
            (0..<4).map { turn in points.map { place(SketchPoint($0, $1).turned(turn * 90)) } }
        }
        let fill: Sketch.Fill = self == .black ? .black : self == .grey ? .grey : .white
        Self.drawBlank(on: &sketch, centre: centre, across: across, down: down, fill: fill)
        switch self {
        case .black, .grey:
            break
        case .dot, .ring:
            let circle = SketchPoint(0, 0).corners(20, radius: self == .dot ? 5 : 6).map(place)
            sketch.polygon(circle, fill: self == .dot ? .black : .white)
        case .cross:
            sketch.polygon(quarters([(-2, -7), (2, -7), (2, -2)]).flatMap { $0 }, fill: .black, pen: .lifted)
        case .squares:
            for square in quarters([(2, 2), (6, 2), (6, 6), (2, 6)]) {
                sketch.polygon(square, fill: .black, pen: .lifted)
            }
        }
    }

    static func drawBlank(
        on sketch: inout Sketch, centre: SketchPoint, across: SketchPoint, down: SketchPoint, fill: Sketch.Fill
    ) {
        let corners = [SketchPoint(10, 10), SketchPoint(-10, 10), SketchPoint(-10, -10), SketchPoint(10, -10)]
        sketch.polygon(corners.map { slanted($0, centre: centre, across: across, down: down) }, fill: fill)
    }

    /// Patterns are laid out in a square that runs from −10 to 10.
    private static func slanted(_ point: SketchPoint, centre: SketchPoint, across: SketchPoint, down: SketchPoint)
        -> SketchPoint
    {
        let x = point.tenthsX * across.tenthsX + point.tenthsY * down.tenthsX
        let y = point.tenthsX * across.tenthsY + point.tenthsY * down.tenthsY
        return centre + SketchPoint(tenthsX: x / 100, tenthsY: y / 100)
    }

    var figure: Figure {
        var sketch = Sketch()
        draw(on: &sketch, centre: SketchPoint(50, 50), across: SketchPoint(32, 0), down: SketchPoint(0, 32))
        return sketch.figure("A square: \(rawValue).")
    }

    /// A cube that shows three faces: top, left and right.
    static func cube(_ faces: [CubeFace]) -> Figure {
        var sketch = Sketch()
        let (right, left, down) = (SketchPoint(20, -11), SketchPoint(-20, -11), SketchPoint(0, 24))
        let corner = SketchPoint(50, 48)
        for (face, (first, second)) in zip(faces, [(right, left), (left, down), (right, down)]) {
            face.draw(on: &sketch, centre: corner + first + second, across: first, down: second)
        }
        return sketch.figure(
            "A cube with \(faces[0].rawValue) on top, \(faces[1].rawValue) on the left and \(faces[2].rawValue) on the right."
        )
    }
}
