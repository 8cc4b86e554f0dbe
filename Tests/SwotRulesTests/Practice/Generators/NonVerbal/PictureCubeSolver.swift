import Foundation

/// Solves net puzzles by rolling a die behind the net and letting each square print on the face that it touches.
enum PictureCubeSolver {
    private typealias Face = (centre: Picture.Point, side: Double, pattern: String)

    /// The faces at the front, top, right, back, bottom and left.
    private typealias Die = [Int]

    /// For a step right, left, up and down the page: where each face of the rolled die comes from.
    private static let rolls: [(x: Double, y: Double, from: [Int])] = [
        (1, 0, [2, 1, 3, 5, 4, 0]), (-1, 0, [5, 1, 0, 2, 4, 3]), (0, -1, [1, 3, 2, 4, 0, 5]),
        (0, 1, [4, 0, 2, 1, 3, 5]),
    ]

    private static let orientations: [Die] = {
        var found: Set<Die> = [Array(0..<6)]
        for _ in 0..<4 { found.formUnion(found.flatMap { die in rolls.map { $0.from.map { die[$0] } } }) }
        return Array(found)
    }()

    private static let patterns = [
        "black face": "#000", "grey face": "#aaa", "black spot": "#fff 20#000", "ring": "#fff 20#fff",
        "cross": "#fff 12#000", "four small squares": "#fff 4#000 4#000 4#000 4#000",
    ]

    static func solve(_ puzzle: PicturePuzzle) -> [Int] {
        if puzzle.prompt.contains("closed cube") { return puzzle.options { fold(faces($0)) != nil } }
        guard let printed = fold(faces(puzzle.figure)) else { return [] }
        if let asked = patterns.first(where: { puzzle.prompt.hasSuffix("opposite the \($0.key)?") }) {
            guard let face = printed.firstIndex(of: asked.value) else { return [] }
            return puzzle.options { faces($0)[0].pattern == printed[(face + 3) % 6] }
        }
        return puzzle.options { option in
            let seen = faces(option).sorted { $0.centre.x < $1.centre.x }.map(\.pattern)
            let canBeMade = orientations.contains { die in die.prefix(3).map { printed[$0] } == seen }
            return canBeMade != puzzle.prompt.contains("**not**")
        }
    }

    private static func faces(_ picture: Picture) -> [Face] {
        var faces: [Face] = []
        for mark in picture.marks {
            if mark.points.count == 4, mark.perimeter > 70 {
                faces.append((mark.centre, mark.perimeter / 4, mark.fill))
            } else {
                faces[faces.count - 1].pattern += " \(mark.points.count)\(mark.fill)"
            }
        }
        return faces
    }

    /// The pattern on each face of the die, or `nil` if some face is left bare.
    private static func fold(_ squares: [Face]) -> [String]? {
        var printed: [Int: String] = [:]
        var visited: Set<Int> = [0]
        var waiting: [(square: Int, die: Die)] = [(0, Array(0..<6))]
        while let (square, die) = waiting.popLast() {
            printed[die[0]] = squares[square].pattern
            for roll in rolls {
                let place = squares[square].centre + Picture.Point(x: roll.x, y: roll.y) * squares[square].side
                guard let next = squares.firstIndex(where: { $0.centre.distance(to: place) < 1 }),
                    visited.insert(next).inserted
                else { continue }
                waiting.append((next, roll.from.map { die[$0] }))
            }
        }
        return squares.count == 6 && printed.count == 6 ? (0..<6).compactMap { printed[$0] } : nil
    }
}
