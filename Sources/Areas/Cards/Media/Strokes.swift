import SwotRules

/// A character as it was drawn, stroke by stroke.
struct Strokes {
    typealias Point = SIMD2<Double>

    /// The side of the square, whose origin is at the top left.
    static let size = 1000
    private static let most = 64
    /// zinnia's memory can double with each corner of a stroke, so a scribble must not reach it whole.
    private static let mostCorners = 12

    private let lines: [[Point]]

    /// Each stroke is x, y, x, y and so on.
    init(_ numbers: [[Int]]) throws {
        guard (1...Self.most).contains(numbers.count),
            numbers.allSatisfy({ !$0.isEmpty && $0.count.isMultiple(of: 2) }),
            numbers.joined().allSatisfy({ (0...Self.size).contains($0) })
        else {
            throw Invalid(
                .badStrokes, "Send 1 to \(Self.most) strokes, each of x and y in turn from 0 to \(Self.size).")
        }
        lines = numbers.map { stroke in
            stride(from: 0, to: stroke.count, by: 2).map { Point(Double(stroke[$0]), Double(stroke[$0 + 1])) }
        }
    }

    /// The corners of each stroke, moved and scaled to fill the square as the model's characters do.
    var tidied: [[Point]] {
        let side = Point(repeating: Double(Self.size))
        let low = lines.joined().reduce(side) { pointwiseMin($0, $1) }
        let high = lines.joined().reduce(Point.zero) { pointwiseMax($0, $1) }
        let scale = 0.7 * side.x / max((high - low).max(), 1)
        let (middle, centre): (Point, Point) = ((low + high) / 2, side / 2)
        return lines.map { line in Self.corners(of: line).map { (point: Point) in (point - middle) * scale + centre } }
    }

    /// Starts with the two ends, and keeps adding the point that lies furthest from the line so far.
    private static func corners(of line: [Point]) -> [Point] {
        var kept = [0, line.count - 1]
        while kept.count < mostCorners {
            var furthest = (distance: 1.0, index: 0, place: 0)
            for place in 1..<kept.count {
                let (start, span) = (line[kept[place - 1]], line[kept[place]] - line[kept[place - 1]])
                for index in kept[place - 1]..<kept[place] {
                    let offset: Point = line[index] - start
                    let along: Double = (offset * span).sum() / max((span * span).sum(), 1)
                    let gap: Point = offset - span * min(max(along, 0), 1)
                    if (gap * gap).sum() > furthest.distance { furthest = ((gap * gap).sum(), index, place) }
                }
            }
            guard furthest.place > 0 else { break }
            kept.insert(furthest.index, at: furthest.place)
        }
        return kept.map { line[$0] }
    }
}
