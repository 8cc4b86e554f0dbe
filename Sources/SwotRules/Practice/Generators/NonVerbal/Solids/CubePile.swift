/// Towers of cubes on a mat that is three squares deep. Row 0 is at the back.
struct CubePile {
    let width: Int
    /// Row after row.
    var heights: [Int]

    /// A random pile, or `nil` if its picture would leave some tower in doubt.
    init?(width: Int, tallest: Int, _ dice: inout Dice) {
        self.width = width
        heights = Array(repeating: 0, count: width * 3)
        for x in 0..<width {
            var limit = tallest
            for row in 0..<3 {
                let height = dice.oneIn(5) ? 0 : max(dice.roll(0...limit), dice.roll(0...1))
                (heights[row * width + x], limit) = (height, max(1, height))
            }
        }
        guard isClear, tower(0..<width, 0..<3) > 1, (0..<3).allSatisfy({ tower(0..<width, $0..<$0 + 1) > 0 }) else {
            return nil
        }
    }

    /// A tower's height, or 0 off the mat.
    subscript(x: Int, row: Int) -> Int { x >= 0 && x < width && row >= 0 && row < 3 ? heights[row * width + x] : 0 }

    var count: Int { heights.reduce(0, +) }

    /// The tallest tower in some columns and rows.
    func tower(_ columns: Range<Int>, _ rows: Range<Int>) -> Int {
        columns.reduce(0) { tallest, x in rows.reduce(tallest) { max($0, self[x, $1]) } }
    }

    /// Whether the top of every tower shows, and a cube on any empty square would show too.
    var isClear: Bool {
        heights.indices.allSatisfy { cell in
            let (x, ahead, top) = (cell % width, cell / width + 1..<3, max(1, heights[cell]))
            return tower(x..<x + 1, ahead) <= top && tower(x + 1..<x + 2, ahead) <= top + 1
        }
    }

    func row(_ row: Int) -> [Int] { (0..<width).map { self[$0, row] } }

    static let rowNames = ["back", "middle", "front"]

    var description: String {
        (0..<3).map { "In the \(Self.rowNames[$0]) row, towers of \(inProse: row($0).map { "\($0)" })." }
            .joined(separator: " ")
    }

    /// The size of its picture.
    var size: (width: Int, height: Int) { (width * 36 + 50, tower(0..<width, 0..<3) * 36 + 88) }

    func figure(rows: Int = 3, isNumbered: Bool = false, dotted: Int? = nil) -> Figure {
        var sketch = sketch(height: size.height, rows: rows, isNumbered: isNumbered, dotted: dotted)
        sketch.label("front", at: SketchPoint(4 + width * 18, size.height - 11), size: 15)
        let dot = dotted.map { " The dot is on tower \($0 % width + 1) of the \(Self.rowNames[$0 / width]) row." }
        return sketch.figure(width: size.width, height: size.height, "A pile of cubes. " + description + (dot ?? ""))
    }

    /// The pile from the front, a little above and to the right. Nearer faces are drawn over further ones.
    func sketch(height: Int, rows: Int = 3, isNumbered: Bool = false, dotted: Int? = nil) -> Sketch {
        var sketch = Sketch()
        for isMat in [true, false] {
            for cell in 0..<width * (isMat ? 3 : rows) {
                let (x, row, tall) = (cell % width, cell / width, isMat ? 0 : heights[cell])
                let floor = SketchPoint(4 + x * 36 + (2 - row) * 14, height - 24 - (2 - row) * 20)
                let face = { (level: Int, corners: [SketchPoint]) in
                    corners.map { floor + $0 + SketchPoint(0, -36 * level) }
                }
                if isMat { sketch.polygon(face(0, Self.top), pen: .faint) }
                guard tall > 0 else { continue }
                for level in 0..<tall {
                    sketch.polygon(face(level, Self.front), fill: .pale)
                    if level >= self[x + 1, row] { sketch.polygon(face(level, Self.side), fill: .grey) }
                }
                sketch.polygon(face(tall, Self.top), fill: .white)
                let middle = face(tall, [SketchPoint(22, -10)])[0]
                if isNumbered { sketch.label("\(tall)", at: middle, size: 15) }
                if cell == dotted { sketch.circle(middle, radius: 4, fill: .black) }
            }
        }
        return sketch
    }

    private static let top = [SketchPoint(0, 0), SketchPoint(36, 0), SketchPoint(50, -20), SketchPoint(14, -20)]
    private static let front = [SketchPoint(0, 0), SketchPoint(36, 0), SketchPoint(36, -36), SketchPoint(0, -36)]
    private static let side = [SketchPoint(36, 0), SketchPoint(50, -20), SketchPoint(50, -56), SketchPoint(36, -36)]
}
