extension TileShape {
    var description: String {
        (0..<height).map { y in
            let row = tiles.filter { $0.y == y }.map { "\($0.mark.word) in column \($0.x + 1)" }
            return "Row \(y + 1): \(row.joined(separator: ", "))."
        }.joined(separator: " ")
    }

    /// The middle of a square, measured from the middle of the shape.
    func offset(of tile: Tile, side: Int) -> SketchPoint {
        SketchPoint(tenthsX: (2 * tile.x + 1 - width) * side * 5, tenthsY: (2 * tile.y + 1 - height) * side * 5)
    }

    /// Draws the shape, or some of its squares, tilted clockwise by some degrees.
    func draw(
        on sketch: inout Sketch, at centre: SketchPoint = SketchPoint(50, 50), side: Int, tilt: Int = 0,
        only isShown: (Tile) -> Bool = { _ in true }
    ) {
        let (width, height) = (width, height)
        for tile in tiles where isShown(tile) {
            let point = { (x: Int, y: Int) -> SketchPoint in
                let (across, down) = (2 * tile.x + x - width, 2 * tile.y + y - height)
                let offset = SketchPoint(tenthsX: across * side * 5, tenthsY: down * side * 5)
                return centre + (tilt == 0 ? offset : offset.turned(tilt))
            }
            let corners = [point(0, 0), point(2, 0), point(2, 2), point(0, 2)]
            sketch.polygon(corners, fill: tile.mark.fill)
            if tile.mark == .dot { sketch.circle(point(1, 1), radius: side / 5, fill: .black) }
            if case .wedge(let corner) = tile.mark {
                sketch.polygon([3, 0, 1].map { corners[(corner + $0) % 4] }, fill: .black)
            }
        }
    }

    func figure(side: Int, tilt: Int = 0) -> Figure {
        var sketch = Sketch()
        draw(on: &sketch, side: side, tilt: tilt)
        let lean = tilt == 0 ? "" : ", all tilted \(tilt)° clockwise"
        return sketch.figure("A shape made of squares\(lean). \(description)")
    }

    /// A clockwise turn of less than a whole one, told the shorter way round.
    static func turn(_ degrees: Int) -> String {
        degrees <= 180 ? "\(degrees)° clockwise" : "\(360 - degrees)° anticlockwise"
    }

    /// The shape turning the shorter way round, an eighth of a turn at a time.
    func frames(turning degrees: Int) -> [Figure] {
        (0...min(degrees, 360 - degrees) / 45).map { (step: Int) -> Figure in
            let tilt = step == 0 || degrees <= 180 ? step * 45 : 360 - step * 45
            return figure(side: 17, tilt: tilt).captioned(step == 0 ? "Start here." : "Turned \(Self.turn(tilt)).")
        }
    }
}

extension TileShape.Mark {
    var word: String {
        switch self {
        case .blank: "plain"
        case .white: "white"
        case .grey: "dark grey"
        case .black: "black"
        case .dot: "a dot"
        case .wedge(let corner): "a black \(Emblem.Feature.corner.word(for: corner)) half"
        }
    }

    /// What a hint calls a square with this mark.
    var name: String { self == .dot ? "dot" : self == .black ? "black square" : "black triangle" }

    fileprivate var fill: Sketch.Fill {
        switch self {
        case .white: .white
        case .grey: .grey
        case .black: .black
        default: .pale
        }
    }
}
