/// Solves the puzzles about piles of cubes by building the pile from the tops that can be seen.
enum PicturePileSolvers {
    private typealias Point = Picture.Point

    /// Across from the left, back from the front, and up from the mat.
    private struct Cube: Hashable {
        let (x, depth, level): (Int, Int, Int)
    }

    private struct Pile {
        var cubes: Set<Cube> = []
        var squares = 0
        var dotted: Cube?

        /// It is `nil` if a tower's top is hidden, or if a cube could hide on an empty square.
        init?(_ marks: [Picture.Mark]) {
            let mat = marks.filter(\.isFaint)
            let faces = marks.filter { $0.kind == .polygon && !$0.isFaint }
            guard let origin = mat.map({ $0.points[0] }).min(by: { $0.x < $1.x }) else { return nil }
            let (across, back) = (mat[0].points[1] - mat[0].points[0], mat[0].points[3] - mat[0].points[0])
            squares = mat.count
            for square in mat {
                let corner = square.points[0]
                let depth = ((corner.y - origin.y) / back.y).rounded()
                let x = Int(((corner.x - origin.x - depth * back.x) / across.x).rounded())
                let top = faces.firstIndex { $0.fill == "#fff" && abs($0.points[0].x - corner.x) < 1 }
                let height = top.map { Int(((corner.y - faces[$0].points[0].y) / across.x).rounded()) } ?? 0
                let probe = corner + across * 0.25 + back * 0.5 - Point(x: 0, y: Double(max(1, height)) * across.x)
                // Only the front of a nearer tower, or its top, could hide this one.
                let isHidden = faces.contains { face in
                    let rows = mat.first { abs($0.points[0].x - face.points[0].x) < 1 }?.points[0].y ?? 0
                    return face.fill != "#aaa" && rows > corner.y + 1 && face.surrounds(probe)
                }
                guard !isHidden else { return nil }
                cubes.formUnion((0..<height).map { Cube(x: x, depth: Int(depth), level: $0) })
                if let top, let dot = marks.first(where: { $0.kind == .circle }), faces[top].surrounds(dot.centre) {
                    dotted = Cube(x: x, depth: Int(depth), level: height - 1)
                }
            }
        }
    }

    static func blocks(_ puzzle: PicturePuzzle) -> [Int] {
        let piles = (puzzle.figure.panels.isEmpty ? [puzzle.figure.marks] : puzzle.figure.panels).map(Pile.init)
        guard let pile = piles[0] else { return [] }
        var answer = pile.cubes.count
        if puzzle.prompt.contains("taken") {
            guard let after = piles[1], after.cubes.isSubset(of: pile.cubes) else { return [] }
            answer -= after.cubes.count
        } else if puzzle.prompt.contains("cuboid") {
            answer = pile.squares * Set(pile.cubes.map(\.level)).count - answer
        } else if let dot = pile.dotted {
            answer = pile.cubes.count { abs($0.x - dot.x) + abs($0.depth - dot.depth) + abs($0.level - dot.level) == 1 }
        }
        return puzzle.codes.indices.filter { puzzle.codes[$0] == "\(answer)" }
    }

    static func views(_ puzzle: PicturePuzzle) -> [Int] {
        guard let pile = Pile(puzzle.figure.marks) else { return [] }
        let side = puzzle.prompt.split(separator: "*")[1]
        let last = pile.squares / 3 - 1
        // Each square that is seen, counted from the left and from the bottom.
        let seen = pile.cubes.map { (cube: Cube) -> [Int] in
            switch side {
            case "above": [cube.x, cube.depth]
            case "front": [cube.x, cube.level]
            case "back": [last - cube.x, cube.level]
            case "right": [cube.depth, cube.level]
            default: [2 - cube.depth, cube.level]
            }
        }
        return puzzle.options { option in
            let (left, bottom) = (option.marks.map(\.centre.x).min() ?? 0, option.marks.map(\.centre.y).max() ?? 0)
            let shaded = option.marks.filter { $0.fill != "none" }.map { (box: Picture.Mark) -> [Int] in
                let size = box.points[1].x - box.points[0].x
                return [Int((box.centre.x - left) / size), Int((bottom - box.centre.y) / size)]
            }
            return Set(shaded) == Set(seen)
        }
    }
}
