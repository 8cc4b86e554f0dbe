/// Solves jigsaws by sliding and turning the drawn squares.
enum PictureJoinSolver {
    private typealias Point = Picture.Point

    private static func isSquare(_ mark: Picture.Mark) -> Bool { mark.kind == .polygon && mark.fill != "#000" }

    /// Places in lengths of a square's side, from the top left of them all.
    private static func cells(_ centres: [Point], side: Double) -> Set<[Int]> {
        let corner = Point(x: centres.map(\.x).min() ?? 0, y: centres.map(\.y).min() ?? 0)
        return Set(
            centres.map { [Int((($0.x - corner.x) / side).rounded()), Int((($0.y - corner.y) / side).rounded())] })
    }

    private static func cells(_ picture: Picture, turn: Double = 0) -> Set<[Int]> {
        cells(picture.marks.map { $0.centre.turned(turn) }, side: picture.marks[0].perimeter / 4)
    }

    static func solve(_ puzzle: PicturePuzzle) -> [Int] {
        guard puzzle.prompt.contains("gap") else { return joined(puzzle) }
        let board = cells(puzzle.figure)
        let (width, height) = (board.map { $0[0] }.max() ?? 0, board.map { $0[1] }.max() ?? 0)
        let missing = (0...width).flatMap { x in (0...height).map { [x, $0] } }.filter { !board.contains($0) }
        let gap = cells(missing.map { Point(x: Double($0[0]), y: Double($0[1])) }, side: 1)
        return puzzle.options { option in [0, 90, 180, 270].contains { cells(option, turn: $0) == gap } }
    }

    /// The middle of each lettered side of a piece.
    private static func sides(of piece: [Picture.Mark], side: Double) -> [String: Point] {
        var sides: [String: Point] = [:]
        for bar in piece where bar.kind == .polygon && !isSquare(bar) {
            guard let square = piece.first(where: { isSquare($0) && $0.surrounds(bar.centre) }),
                let letter = piece.first(where: { $0.kind == .text && square.surrounds($0.centre) })
            else { continue }
            let outwards = bar.centre - square.centre
            sides[letter.text] = square.centre + outwards * (side / 2 / outwards.length)
        }
        return sides
    }

    private static func joined(_ puzzle: PicturePuzzle) -> [Int] {
        let side = puzzle.figure.panels[0][0].perimeter / 4
        var (centres, open): ([Point], [String: Point]) = ([], [:])
        for piece in puzzle.figure.panels {
            let sides = sides(of: piece, side: side)
            let shifts = sides.compactMap { letter, place in open[letter].map { $0 - place } }
            let shift = shifts.first ?? Point(x: 0, y: 0)
            centres += piece.filter(isSquare).map { $0.centre + shift }
            for (letter, place) in sides { open[letter] = place + shift }
        }
        let whole = cells(centres, side: side)
        return whole.count == centres.count ? puzzle.options { cells($0) == whole } : []
    }
}
