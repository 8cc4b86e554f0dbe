/// Solves the puzzles about figures of several parts, by reading each part's look and place.
enum PicturePartSolvers {
    private typealias Part = (place: Picture.Point, look: String)
    /// The shapes, and then their shadings or lines, each from the top of the figure down.
    private typealias Layers = [[String]]

    private static func inOrder(_ parts: [Part]) -> [String] {
        parts.sorted { $0.place.y + $0.place.x * 0.3 < $1.place.y + $1.place.x * 0.3 }.map(\.look)
    }

    /// The shapes that nothing is drawn exactly over.
    private static func shapes(_ marks: [Picture.Mark]) -> [Picture.Mark] {
        let all = marks.filter { $0.kind == .polygon || $0.radius > 3 }
        return all.indices.filter { index in
            !all[(index + 1)...].contains { $0.centre.distance(to: all[index].centre) < 1 }
        }.map { all[$0] }
    }

    private static func outlines(_ marks: [Picture.Mark]) -> [String] {
        inOrder(shapes(marks).map { ($0.centre, "\($0.points.count)") })
    }

    private static func shaded(_ marks: [Picture.Mark]) -> Layers {
        [outlines(marks), inOrder(shapes(marks).map { ($0.centre, $0.fill) })]
    }

    /// No figure has two lines of a kind, so all the marks that look alike make one line.
    private static func lines(_ marks: [Picture.Mark]) -> [Part] {
        let strokes = marks.filter { $0.kind == .line || ($0.kind == .circle && $0.radius <= 3) }
        return Dictionary(grouping: strokes) { "\($0.points.count) \($0.strokeWidth) \($0.isDashed)" }.map {
            (Picture.Mark(kind: .line, points: $1.map(\.centre)).centre, $0)
        }
    }

    static func compound(_ puzzle: PicturePuzzle) -> [Int] {
        guard puzzle.prompt.contains("made from") else { return analogy(puzzle, reading: shaded) }
        let parts = { (picture: Picture) in shapes(picture.marks).map { "\($0.points.count)\($0.fill)" }.sorted() }
        return puzzle.options { parts($0) == parts(puzzle.figure) }
    }

    static func lineStyles(_ puzzle: PicturePuzzle) -> [Int] {
        guard puzzle.prompt.contains("turned") else { return analogy(puzzle) { [outlines($0), inOrder(lines($0))] } }
        let clockwise = { (picture: Picture) -> [String] in
            let middle = Picture.Point(x: 50, y: 50)
            return lines(picture.marks).sorted { ($0.place - middle).bearing < ($1.place - middle).bearing }.map(\.look)
        }
        let order = clockwise(puzzle.figure)
        let turns = order.indices.map { Array(order[$0...] + order[..<$0]) }
        return puzzle.options { turns.contains(clockwise($0)) }
    }

    /// A change may be read as things moving, or as one look turning into another.
    private static func analogy(_ puzzle: PicturePuzzle, reading read: ([Picture.Mark]) -> Layers) -> [Int] {
        var panels = puzzle.figure.panels
        if panels[2].contains(where: { $0.kind == .text }) { panels = [panels[1], panels[0], panels[3]] }
        let (first, second, third) = (read(panels[0]), read(panels[1]), read(panels[2]))
        let readings = (0..<2).map { (layer: Int) -> [[String]] in
            let (a, b, c) = (first[layer], second[layer], third[layer])
            let moved = b.compactMap { a.firstIndex(of: $0) }.map { c[$0] }
            let recoloured = c.map { look in a.firstIndex(of: look).map { b[$0] } ?? look }
            return [moved, recoloured]
        }
        return puzzle.options { zip(readings, read($0.marks)).allSatisfy { $0.contains($1) } }
    }
}
