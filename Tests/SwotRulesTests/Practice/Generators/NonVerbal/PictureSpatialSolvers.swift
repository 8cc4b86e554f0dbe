/// Solves the flat spatial puzzles by moving the drawn points with real trigonometry.
enum PictureSpatialSolvers {
    private typealias Point = Picture.Point
    private typealias Spot = (place: Point, look: String)

    /// The middle of each piece of a shape, about the shape's own middle and in lengths of a square's side.
    private static func spots(_ picture: Picture, move: (Point) -> Point = { $0 }) -> [Spot] {
        let pieces = picture.marks.filter { $0.kind != .line }
        let places = pieces.map { move($0.centre) }
        let middle = places.reduce(Point(x: 0, y: 0), +) * (1 / Double(places.count))
        let scale = 4 / pieces[0].perimeter
        return zip(places, pieces).map { (($0 - middle) * scale, $1.fill + String($1.points.count)) }
    }

    private static func match(_ first: [Spot], _ second: [Spot]) -> Bool {
        first.count == second.count
            && first.allSatisfy { a in second.contains { a.place.distance(to: $0.place) < 0.06 && a.look == $0.look } }
    }

    static func rotation(_ puzzle: PicturePuzzle) -> [Int] {
        let shape = spots(puzzle.figure)
        let turns = (0..<8).map { eighths in shape.map { ($0.place.turned(Double(eighths) * 45), $0.look) } }
        return puzzle.options { option in
            let spots = spots(option)
            return turns.contains { match($0, spots) }
        }
    }

    static func reflection(_ puzzle: PicturePuzzle) -> [Int] {
        guard let mirror = puzzle.figure.marks.first(where: \.isDashed) else { return [] }
        let image = spots(puzzle.figure) { $0.reflected(in: mirror.points) }
        return puzzle.options { match(image, spots($0)) }
    }

    static func paperFolding(_ puzzle: PicturePuzzle) -> [Int] {
        let steps = puzzle.figure.panels
        let papers = steps.compactMap { $0.first { $0.kind == .polygon && !$0.isFaint } }
        var holes = steps[steps.count - 1].filter { $0.kind == .circle }.map(\.centre)
        for step in steps.indices.dropLast().reversed() {
            guard let crease = steps[step].first(where: \.isDashed),
                let arrow = steps[step].first(where: { $0.kind == .line && !$0.isDashed }),
                papers[step + 1].surrounds(arrow.points[1]), holes.allSatisfy(papers[step + 1].surrounds),
                abs(papers[step].area / papers[step + 1].area - 2) < 0.01
            else { return [] }
            holes += holes.map { $0.reflected(in: crease.points) }
        }
        return puzzle.options { match(holes.map { ($0, "") }, $0.all(.circle).map { ($0.centre, "") }) }
    }

    static func hiddenShape(_ puzzle: PicturePuzzle) -> [Int] {
        let sides = puzzle.figure.all(.line).map(\.points)
        return puzzle.options { option in
            let lines = option.all(.line).map(\.points)
            return option.all(.circle).contains { dot in
                let shift = dot.points[0] - sides[0][0]
                return sides.allSatisfy { side in
                    let (from, to) = (side[0] + shift, side[1] + shift)
                    return lines.contains { lies(from, on: $0) && lies(to, on: $0) }
                }
            }
        }
    }

    private static func lies(_ point: Point, on line: [Point]) -> Bool {
        point.distance(to: line[0]) + point.distance(to: line[1]) - line[0].distance(to: line[1]) < 0.01
    }
}
