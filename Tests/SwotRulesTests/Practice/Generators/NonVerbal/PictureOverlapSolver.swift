/// Solves the puzzles about overlapping shapes by testing which shapes each point lies in.
enum PictureOverlapSolver {
    private static func name(_ mark: Picture.Mark) -> String { "\(mark.points.count)\(mark.fill)" }

    static func solve(_ puzzle: PicturePuzzle) -> [Int] {
        if puzzle.prompt.contains("dot") {
            let wanted = regions(puzzle.figure)
            return wanted == nil ? [] : puzzle.options { regions($0) == wanted }
        }
        let shapes = puzzle.figure.marks.filter { $0.kind != .text }
        guard puzzle.figure.labels.isEmpty else {
            let numbered = puzzle.figure.labels.sorted { $0.text < $1.text }
            let order = numbered.compactMap { label in shapes.first { abs($0.centre.x - label.centre.x) < 2 } }
            return puzzle.options { layers($0) == order.map(name) }
        }
        guard var order = layers(puzzle.figure) else { return [] }
        for sentence in puzzle.prompt.split(separator: ".").dropFirst().dropLast() {
            let named = sentence.split(separator: " ").compactMap { ["back", "middle", "front"].firstIndex(of: $0) }
            if sentence.contains("swap") {
                order.swapAt(named[0], named[1])
            } else {
                order.insert(order.remove(at: named[0]), at: named[1])
            }
        }
        return puzzle.options { layers($0) == order }
    }

    /// The shapes from the back, if each two can be seen to overlap where the third is not.
    private static func layers(_ picture: Picture) -> [String]? {
        let marks = picture.marks
        let isPlain = (0..<3).allSatisfy { other in
            let (a, b) = (marks[(other + 1) % 3], marks[(other + 2) % 3])
            let between = (a.centre + b.centre) * 0.5
            let probe = between + (between - marks[other].centre) * 0.4
            return a.surrounds(probe) && b.surrounds(probe) && !marks[other].surrounds(probe)
        }
        return isPlain ? marks.map(name) : nil
    }

    /// The shapes round each dot, or `nil` if a dot lies on a line.
    private static func regions(_ picture: Picture) -> [String: Set<String>]? {
        let shapes = picture.marks.filter { $0.fill == "none" }
        var regions: [String: Set<String>] = [:]
        for dot in picture.marks where dot.fill != "none" {
            let rim = (0..<6).map { dot.centre + Picture.Point(x: dot.radius + 1, y: 0).turned(Double($0) * 60) }
            let found = Set(rim.map { point in Set(shapes.filter { $0.surrounds(point) }.map(name)) })
            guard found.count == 1 else { return nil }
            regions[dot.fill] = found.first
        }
        return regions
    }
}
