/// A jigsaw with one piece missing.
enum FittingPiece {
    private typealias Tile = TileShape.Tile

    static func question(squares: Int, _ dice: inout Dice) -> Question? {
        // Three pieces differ by where one square is added, and each has a flipped twin.
        let core = TileShape(count: squares - 1, dice: &dice).tiles
        let spots = core.flatMap { tile in Tile.steps.map(tile.moved) }.filter { !core.contains($0) }
        let versions = dice.pick(3, from: spots).map { TileShape(core + [$0]) }
        guard versions.allSatisfy({ max($0.width, $0.height) <= 4 }) else { return nil }
        var seen: [TileShape] = []
        for piece in versions + versions.map({ $0.mirrored }) {
            guard !seen.contains(piece) else { return nil }
            seen += piece.turns
        }
        let cells = dice.pairings(3, 2)
        let quarters = cells.map { _ in dice.roll(1...3) }
        let pieces = zip(cells, quarters).map { seen[($0.first + 3 * $0.second) * 4 + $1] }
        let slips = [
            "This is nearly the shape of the gap, but one square is in the wrong place.",
            "This would fit only if you flipped it over.",
            "This is a different shape from the gap, whichever way you turn it. Check where it bends.",
        ]
        let offers = zip(cells, pieces).map { cell, piece in
            ShapeOffer(piece.figure(side: 22), slip: slips[cell.second == 0 ? 0 : cell.first == 0 ? 1 : 2])
        }
        let degrees = 360 - quarters[0] * 90
        let fitted = board(around: versions[0], isFilled: true).captioned("Now it drops into the gap.")
        return Question(
            skill: "fill-the-gap", prompt: "Which piece fills the gap?\nYou may turn it, but you may not flip it over.",
            figure: board(around: versions[0], isFilled: false), offers: offers,
            hints: [
                "The gap and every piece have \(squares) squares. Find the gap’s longest straight line.",
                "Walk along that line. Which squares stick out to your left, and which to your right?",
            ],
            steps: [
                "Find the gap’s longest line of squares, and see where the others stick out.",
                "A piece that bends the other way would have to be flipped.",
                "The answer is the piece that fits once it is turned \(TileShape.turn(degrees)).",
            ], working: pieces[0].frames(turning: degrees) + [fitted], dice: &dice)
    }

    private static func board(around gap: TileShape, isFilled: Bool) -> Figure {
        let (width, height) = (gap.width + 2, gap.height + 2)
        let tiles = (0..<width * height).map { (cell: Int) -> Tile in
            let (x, y) = (cell % width, cell / width)
            return Tile(x: x, y: y, mark: gap.tiles.contains(Tile(x: x - 1, y: y - 1)) ? .blank : .grey)
        }
        var sketch = Sketch()
        TileShape(tiles).draw(on: &sketch, at: SketchPoint(70, 70), side: 22) { isFilled || $0.mark == .grey }
        let subject = isFilled ? "a piece in its gap" : "a gap"
        return sketch.figure(width: 140, height: 140, "A board of squares with \(subject). \(gap.description)")
    }
}
