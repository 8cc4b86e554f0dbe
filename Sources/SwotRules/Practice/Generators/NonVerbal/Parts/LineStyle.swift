/// The kinds of line, by number.
enum LineStyle {
    static let names = ["thin", "thick", "dashed", "dotted", "double", "zigzag"]
    /// The first three need only a pen, so they can draw any outline.
    static let pens: [Sketch.Pen] = [.fine, .heavy, .dashed]
}

extension Sketch {
    /// A line of one ``LineStyle`` that reaches as far each way from its middle. It is level at a bearing of 0.
    mutating func styledLine(_ style: Int, middle: SketchPoint, reach: Int, bearing: Int) {
        // A line is measured in tenths of its reach, and in units across it.
        let point = { (along: Int, across: Int) -> SketchPoint in
            middle + SketchPoint(tenthsX: along * reach, tenthsY: across * 10).turned(bearing)
        }
        switch style {
        case 3: for dot in 0..<7 { circle(point(dot * 3 - 9, 0), radius: 2, fill: .black, pen: .lifted) }
        case 4: for across in [-2, 2] { line([point(-10, across), point(10, across)]) }
        case 5: line((0...10).map { point($0 * 2 - 10, $0 % 10 == 0 ? 0 : $0 % 2 * 6 - 3) })
        default: line([point(-10, 0), point(10, 0)], pen: LineStyle.pens[style])
        }
    }
}
