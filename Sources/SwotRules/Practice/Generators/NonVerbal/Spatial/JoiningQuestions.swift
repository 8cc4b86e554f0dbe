enum JoiningQuestions {
    static let generator = Generator(
        type: "joining-shapes", subject: .nonverbal, title: "Joining shapes",
        tip: "Keep one piece still, and slide the next up to it. Count squares to check where it lands.",
        isSpatial: true, make: make)

    private typealias Tile = TileShape.Tile

    private static func make(_ dice: inout Dice, _ recipe: Recipe) -> Question? {
        let level = recipe.difficulty
        if level != .easy, recipe.variety(of: [false, false, true]) {
            return FittingPiece.question(squares: level == .hard ? 7 : 6, &dice)
        }
        let sizes: [Int] = level.choose([4, 3], [5, 4], [4, 4, 3])
        let shades: [TileShape.Mark] = [.grey, .white, .blank]
        let pieces = zip(sizes, shades).map {
            TileShape(count: $0, marks: Array(repeating: $1, count: $0), dice: &dice)
        }
        guard pieces.allSatisfy({ max($0.width, $0.height) <= 4 }) else { return nil }
        // Every option is a real way to join the pieces, and the marks are then put where the first one needs them.
        var joins: [Join] = []
        for _ in 0..<60 where joins.count < Answer.optionCount {
            guard let join = Join(pieces, &dice), !joins.contains(where: { $0.outline == join.outline }) else {
                continue
            }
            joins.append(join)
        }
        guard joins.count == Answer.optionCount else { return nil }
        let (right, isShaded) = (joins[0], level == .easy)
        let offers = joins.map { join in
            let letter = join.shifts[1] == right.shifts[1] ? letters[1] : letters[0]
            let slip = "This is made from the same pieces, but the two sides marked \(letter) are not touching."
            return ShapeOffer((isShaded ? join.whole : join.outline).figure(side: 18), slip: slip)
        }
        let slides = (1..<pieces.count).map { piece in
            let side = SimpleShape.places[right.edges[2 * piece - 2].way * 2]
            return "Slide piece \(piece + 1) against the \(side) of the other square marked \(letters[piece - 1])."
        }
        let frames = pieces.indices.map { last in
            var sketch = Sketch()
            right.whole.draw(on: &sketch, side: 18) { shades[...last].contains($0.mark) }
            let frame = sketch.figure("The pieces that are in place so far.")
            return frame.captioned(last == 0 ? "Keep piece 1 still." : slides[last - 1])
        }
        return Question(
            skill: level.choose("shaded-pieces", "two-pieces", "three-pieces"),
            prompt: "Slide the pieces together, so that thick sides with the same letter touch. Do not turn them.\n"
                + "Which shape do they make?",
            figure: figure(pieces.map { isShaded ? $0 : $0.outline }, edges: right.edges), offers: offers,
            hints: [
                "Keep piece 1 still. Piece 2 must go against the \(SimpleShape.places[right.edges[0].way * 2]) of its square X.",
                "Start from square X of piece 2, and count where each of its other squares must land.",
            ],
            steps: ["Keep piece 1 still."] + slides + [
                "The answer is \(right.whole.width) across and \(right.whole.height) down, with the pieces in just those places."
            ], working: frames, dice: &dice)
    }

    private static let letters = ["X", "Y"]

    /// One side of one square of a piece. Ways go clockwise from the top.
    private struct Edge {
        let (piece, square, way): (Int, Int, Int)
    }

    /// Pieces pushed together at random.
    private struct Join {
        let (whole, outline): (TileShape, TileShape)
        /// In pairs that touch.
        let edges: [Edge]
        /// How far each piece has moved.
        let shifts: [Tile]

        init?(_ pieces: [TileShape], _ dice: inout Dice) {
            var (tiles, edges, shifts) = (pieces[0].tiles, [Edge](), [Tile(x: 0, y: 0)])
            for piece in 1..<pieces.count {
                let (host, way) = (dice.roll(0...piece - 1), dice.roll(0...3))
                let held = Edge(piece: host, square: dice.roll(0...pieces[host].tiles.count - 1), way: way)
                let slid = Edge(piece: piece, square: dice.roll(0...pieces[piece].tiles.count - 1), way: (way + 2) % 4)
                let goal = pieces[host].tiles[held.square].moved(shifts[host]).moved(Tile.steps[way])
                let start = pieces[piece].tiles[slid.square]
                let shift = Tile(x: goal.x - start.x, y: goal.y - start.y)
                let landed = pieces[piece].tiles.map { $0.moved(shift) }
                guard !landed.contains(where: { new in tiles.contains { $0.x == new.x && $0.y == new.y } }),
                    !edges.contains(where: { $0.piece == host && $0.square == held.square })
                else { return nil }
                tiles += landed
                edges += [held, slid]
                shifts.append(shift)
            }
            let whole = TileShape(tiles)
            guard max(whole.width, whole.height) <= 5 else { return nil }
            (self.whole, outline, self.edges, self.shifts) = (whole, whole.outline, edges, shifts)
        }
    }

    private static func figure(_ pieces: [TileShape], edges: [Edge]) -> Figure {
        var sketch = Sketch()
        var description = ""
        for (index, piece) in pieces.enumerated() {
            var panel = Sketch()
            piece.draw(on: &panel, side: 24)
            description += " Piece \(index + 1). " + piece.description
            for (number, edge) in edges.enumerated() where edge.piece == index {
                let (tile, letter) = (piece.tiles[edge.square], letters[number / 2])
                let middle = SketchPoint(50, 50) + piece.offset(of: tile, side: 24)
                let bar = [(-12, -12), (12, -12), (12, -7), (-12, -7)]
                panel.polygon(bar.map { middle + SketchPoint($0, $1).turned(edge.way * 90) }, fill: .black)
                panel.label(letter, at: middle.moved(-3, bearing: edge.way * 90), size: 15)
                let side = SimpleShape.places[edge.way * 2]
                description += " Side \(letter) is the \(side) of row \(tile.y + 1), column \(tile.x + 1)."
            }
            sketch.label("\(index + 1)", at: SketchPoint(index * 112 + 50, 10))
            sketch.place(panel, x: index * 112, y: 22)
        }
        return sketch.figure(width: pieces.count * 112 - 12, height: 122, "Pieces made of squares." + description)
    }
}
