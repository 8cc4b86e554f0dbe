/// Squares joined edge to edge, some of them marked. Shapes that look the same are equal.
struct TileShape: Equatable {
    enum Mark: Equatable {
        case blank, white, grey, black, dot
        /// Half the square is black. The right angle is at this corner, clockwise from the top left.
        case wedge(Int)
    }

    struct Tile: Equatable {
        var x: Int
        var y: Int
        var mark = Mark.blank

        /// One square up, right, down and left.
        static let steps = [Tile(x: 0, y: -1), Tile(x: 1, y: 0), Tile(x: 0, y: 1), Tile(x: -1, y: 0)]

        func moved(_ step: Tile) -> Tile { Tile(x: x + step.x, y: y + step.y, mark: mark) }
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
            let next = from.moved(dice.pick(Tile.steps))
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

    /// This shape, and two more in which one mark is on another square or, if it is a wedge, is turned.
    func versions(_ dice: inout Dice) -> (shapes: [TileShape], moved: Mark) {
        let marked = dice.pick(tiles.indices.filter { tiles[$0].mark != .blank })
        let blanks = dice.shuffled(tiles.indices.filter { tiles[$0].mark == .blank })
        let others = dice.pick(2, from: [1, 2, 3]).map { (change: Int) -> TileShape in
            var changed = tiles
            if case .wedge(let corner) = tiles[marked].mark {
                changed[marked].mark = .wedge((corner + change) % 4)
            } else {
                (changed[marked].mark, changed[blanks[change]].mark) = (.blank, tiles[marked].mark)
            }
            return TileShape(changed)
        }
        return ([self] + others, tiles[marked].mark)
    }

    private func moved(_ place: (Int, Int) -> (Int, Int), wedge: (Int) -> Int) -> TileShape {
        TileShape(
            tiles.map { tile in
                let (x, y) = place(tile.x, tile.y)
                guard case .wedge(let corner) = tile.mark else { return Tile(x: x, y: y, mark: tile.mark) }
                return Tile(x: x, y: y, mark: .wedge(wedge(corner)))
            })
    }
}
