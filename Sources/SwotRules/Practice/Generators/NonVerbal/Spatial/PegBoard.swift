/// Straight lines between pegs in five rows and five columns. They run level, upright or at 45°.
struct PegBoard: Equatable {
    struct Peg: Equatable {
        let (x, y): (Int, Int)
        var isOnBoard: Bool { (0...PegBoard.last).contains(x) && (0...PegBoard.last).contains(y) }
        var point: SketchPoint { SketchPoint(6 + x * 22, 6 + y * 22) }
        var name: String { PegBoard.names[y * 5 + x] }

        func moved(_ step: Peg, times: Int = 1) -> Peg { Peg(x: x + step.x * times, y: y + step.y * times) }
    }

    static let last = 4
    static let directions = [Peg(x: 1, y: 0), Peg(x: 0, y: 1), Peg(x: 1, y: 1), Peg(x: 1, y: -1)]
    static let pegs = (0..<25).map { Peg(x: $0 % 5, y: $0 / 5) }

    private static let names = pegs.map { "row \($0.y + 1) column \($0.x + 1)" }

    /// For each direction, one bit for each peg that is joined to the next one that way.
    private var links: [UInt32] = [0, 0, 0, 0]

    /// The closed outline through some corners, or `nil` if it leaves the board.
    init?(outline corners: [Peg]) {
        guard corners.allSatisfy({ $0.isOnBoard }) else { return nil }
        for (from, to) in zip(corners, corners.dropFirst() + corners.prefix(1)) {
            let step = Peg(x: (to.x - from.x).signum(), y: (to.y - from.y).signum())
            for count in 0..<max(abs(to.x - from.x), abs(to.y - from.y)) { link(from.moved(step, times: count), step) }
        }
    }

    /// Adds a line through a peg from edge to edge.
    mutating func rule(through peg: Peg, _ step: Peg) {
        for count in -Self.last...Self.last { link(peg.moved(step, times: count), step) }
    }

    func covers(_ other: PegBoard) -> Bool { zip(links, other.links).allSatisfy { $0 & $1 == $1 } }

    /// Each unbroken line, by its two ends.
    var lines: [(from: Peg, to: Peg)] {
        Self.directions.enumerated().flatMap { index, step in
            Self.pegs.filter { isLinked($0, index) && !isLinked($0.moved(step, times: -1), index) }.map { start in
                var end = start
                while isLinked(end, index) { end = end.moved(step) }
                return (start, end)
            }
        }
    }

    /// The pegs are drawn too, so that sizes can be compared however large each picture is shown.
    func figure(_ subject: String, filling outline: [Peg] = []) -> Figure {
        var sketch = Sketch()
        let lines = lines
        if !outline.isEmpty { sketch.polygon(outline.map { $0.point }, fill: .pale, pen: .lifted) }
        for peg in Self.pegs { sketch.circle(peg.point, radius: 2, fill: .grey, pen: .lifted) }
        for line in lines { sketch.line([line.from.point, line.to.point]) }
        if !outline.isEmpty { sketch.polygon(outline.map { $0.point }, pen: .heavy) }
        let list = lines.map { "\($0.from.name) to \($0.to.name)" }.joined(separator: "; ")
        return sketch.figure("\(subject) on a grid of dots, five by five. Lines run from \(list).")
    }

    private func isLinked(_ peg: Peg, _ direction: Int) -> Bool {
        peg.isOnBoard && links[direction] >> (peg.y * 5 + peg.x) & 1 == 1
    }

    private mutating func link(_ peg: Peg, _ step: Peg) {
        guard peg.isOnBoard, peg.moved(step).isOnBoard else { return }
        if let direction = Self.directions.firstIndex(of: step) {
            links[direction] |= 1 << (peg.y * 5 + peg.x)
        } else {
            link(peg.moved(step), Peg(x: -step.x, y: -step.y))
        }
    }
}
