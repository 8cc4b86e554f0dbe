/// Squares joined edge to edge, some of them marked. Shapes that look the same are equal.
struct TileShape: Equatable {
    enum Mark: Equatable {
        case blank, black, dot
        /// Half the square is black. The right angle is at this corner, clockwise from the top left.
        case wedge(Int)
    }

    struct Tile: Equatable {
        var x: Int
        var y: Int
        var mark = Mark.blank
    }

    /// In reading order, touching both axes.
    let tiles: [Tile]

    init(_ tiles: [Tile]) {
        let (left, top) = (tiles.map { $0.x }.min() ?? 0, tiles.map { $0.y }.min() ?? 0)
        self.tiles = tiles.map { Tile(x: $0.x - left, y: $0.y - top, mark: $0.mark) }.sorted {
            ($0.y, $0.x) < ($1.y, $1.x)
        }
    }

    /// A shape that is grown one square at a time.
    init(count: Int, marks: [Mark] = [], dice: inout Dice) {
        var tiles = [Tile(x: 0, y: 0)]
        while tiles.count < count {
            // Growing mostly from the newest square makes arms, which are easier to follow than a lump.
            let from = dice.oneIn(3) ? dice.pick(tiles) : tiles[tiles.count - 1]
            let (x, y) = dice.pick([(1, 0), (-1, 0), (0, 1), (0, -1)])
            let next = Tile(x: from.x + x, y: from.y + y)
            if !tiles.contains(next) { tiles.append(next) }
        }
        for (index, mark) in zip(dice.shuffled(Array(tiles.indices)), marks) { tiles[index].mark = mark }
        self.init(tiles)
    }

    var width: Int { (tiles.map { $0.x }.max() ?? 0) + 1 }
    var height: Int { (tiles.last?.y ?? 0) + 1 }
    var outline: TileShape { TileShape(tiles.map { Tile(x: $0.x, y: $0.y) }) }
    var turns: [TileShape] { (0..<4).map(turned) }

    /// The shape with left and right swapped.
    var mirrored: TileShape { moved({ (-$0, $1) }, wedge: { $0 ^ 1 }) }

    /// The shape after some quarter turns clockwise.
    func turned(_ quarters: Int) -> TileShape {
        (0..<quarters).reduce(self) { shape, _ in shape.moved({ (-$1, $0) }, wedge: { ($0 + 1) % 4 }) }
    }

    /// The same outline with one mark moved or, if it is a wedge, turned.
    func altered(_ dice: inout Dice) -> TileShape {
        var tiles = tiles
        let marked = dice.pick(tiles.indices.filter { tiles[$0].mark != .blank })
        if case .wedge(let corner) = tiles[marked].mark {
            tiles[marked].mark = .wedge((corner + dice.roll(1...3)) % 4)
        } else {
            let other = dice.pick(tiles.indices.filter { $0 != marked })
            (tiles[marked].mark, tiles[other].mark) = (tiles[other].mark, tiles[marked].mark)
        }
        return TileShape(tiles)
    }

    var description: String {
        (0..<height).map { y in
            let row = tiles.filter { $0.y == y }.map { "\(Self.word(for: $0.mark)) in column \($0.x + 1)" }
            return "Row \(y + 1): \(row.joined(separator: ", "))."
        }.joined(separator: " ")
    }

    /// The shape in the middle of a square of 100 units, tilted clockwise by some degrees.
    func sketch(side: Int, tilt: Int = 0) -> Sketch {
        var sketch = Sketch()
        let (width, height) = (width, height)
        for tile in tiles {
            let point = { (x: Int, y: Int) -> SketchPoint in
                let (across, down) = (2 * tile.x + x - width, 2 * tile.y + y - height)
                return SketchPoint(50, 50)
                    + SketchPoint(tenthsX: across * side * 5, tenthsY: down * side * 5).turned(tilt)
            }
            let corners = [point(0, 0), point(2, 0), point(2, 2), point(0, 2)]
            sketch.polygon(corners, fill: tile.mark == .black ? .black : .pale)
            if tile.mark == .dot { sketch.circle(point(1, 1), radius: side / 5, fill: .black) }
            if case .wedge(let corner) = tile.mark {
                sketch.polygon([3, 0, 1].map { corners[(corner + $0) % 4] }, fill: .black)
            }
        }
        return sketch
    }

    func figure(side: Int, tilt: Int = 0) -> Figure {
        let lean = tilt == 0 ? "" : ", all tilted \(tilt)° clockwise"
        return sketch(side: side, tilt: tilt).figure("A shape made of squares\(lean). \(description)")
    }

    private func moved(_ place: (Int, Int) -> (Int, Int), wedge: (Int) -> Int) -> TileShape {
        TileShape(
            tiles.map { tile in
                let (x, y) = place(tile.x, tile.y)
                guard case .wedge(let corner) = tile.mark else { return Tile(x: x, y: y, mark: tile.mark) }
                return Tile(x: x, y: y, mark: .wedge(wedge(corner)))
            })
    }

    private static func word(for mark: Mark) -> String {
        switch mark {
        case .blank: "plain"
        case .black: "black"
        case .dot: "a dot"
        case .wedge(let corner): "a black \(Emblem.Feature.corner.word(for: corner)) half"
        }
    }
}
