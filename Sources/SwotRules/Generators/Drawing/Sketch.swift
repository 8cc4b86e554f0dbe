/// A drawing in black, grey and white that becomes an SVG document.
struct Sketch {
    enum Fill: String {
        case clear = "none"
        case white = "#fff"
        case pale = "#e4e4e4"
        case grey = "#aaa"
        case black = "#000"
        case striped = "url(#stripes)"
    }

    /// A way to draw a line, as the attributes that differ from the document's own.
    enum Pen: String {
        case plain = ""
        case fine = #" stroke-width="1""#
        case heavy = #" stroke-width="3""#
        case faint = ##" stroke="#b4b4b4" stroke-width="1""##
        case dashed = #" stroke-dasharray="5 4" stroke-linecap="butt""#
        case lifted = #" stroke="none""#
    }

    enum Anchor: String {
        case start, middle, end
    }

    private var body = ""
    private var hasStripes = false

    mutating func polygon(_ points: [SketchPoint], fill: Fill = .clear, pen: Pen = .plain) {
        add("polygon points=\"\(Self.list(points))\"", fill, pen)
    }

    mutating func line(_ points: [SketchPoint], pen: Pen = .plain) {
        add("polyline points=\"\(Self.list(points))\"", .clear, pen)
    }

    mutating func circle(_ centre: SketchPoint, radius: Int, fill: Fill = .clear, pen: Pen = .plain) {
        let (x, y) = (SketchPoint.units(centre.tenthsX), SketchPoint.units(centre.tenthsY))
        add("circle cx=\"\(x)\" cy=\"\(y)\" r=\"\(radius)\"", fill, pen)
    }

    mutating func box(x: Int, y: Int, width: Int, height: Int, fill: Fill = .clear, pen: Pen = .plain) {
        add("rect x=\"\(x)\" y=\"\(y)\" width=\"\(width)\" height=\"\(height)\"", fill, pen)
    }

    /// A slice of a circle that runs clockwise from a bearing.
    mutating func sector(_ centre: SketchPoint, radius: Int, from start: Int, sweep: Int, fill: Fill, pen: Pen) {
        let first = centre.moved(radius, bearing: start).text
        let last = centre.moved(radius, bearing: start + sweep).text
        let arc = "A\(radius),\(radius) 0 \(sweep > 180 ? 1 : 0) 1 \(last)"
        add("path d=\"M\(centre.text) L\(first) \(arc) Z\"", fill, pen)
    }

    /// A thin arrow whose tip is at a distance and bearing from its tail.
    mutating func arrow(from tail: SketchPoint, length: Int, bearing: Int) {
        let tip = tail.moved(length, bearing: bearing)
        line([tail, tip])
        line([tip.moved(7, bearing: bearing + 145), tip, tip.moved(7, bearing: bearing - 145)])
    }

    /// Text whose height is centred on the point. It must not hold `<` or `&`.
    mutating func label(_ text: String, at point: SketchPoint, size: Int = 17, anchor: Anchor = .middle) {
        // Renderers disagree about `dominant-baseline`, so the baseline is lowered here.
        let (x, y) = (SketchPoint.units(point.tenthsX), SketchPoint.units(point.tenthsY + size * 7 / 2))
        body += "<text x=\"\(x)\" y=\"\(y)\" font-size=\"\(size)\" text-anchor=\"\(anchor.rawValue)\""
        body += " fill=\"#000\" stroke=\"none\">\(text)</text>"
    }

    /// Another drawing, with its origin moved to a place in this one.
    mutating func place(_ other: Sketch, x: Int, y: Int) {
        body += "<g transform=\"translate(\(x) \(y))\">\(other.body)</g>"
        hasStripes = hasStripes || other.hasStripes
    }

    func figure(width: Int = 100, height: Int = 100, _ description: String) -> Figure {
        var svg = "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 \(width) \(height)\""
        svg += " width=\"\(width)\" height=\"\(height)\" stroke=\"#000\" stroke-width=\"2\""
        svg += " stroke-linejoin=\"round\" stroke-linecap=\"round\" font-family=\"Arial, Helvetica, sans-serif\">"
        if hasStripes { svg += Self.stripes }
        return Figure(svg: svg + body + "</svg>", description: description)
    }

    private mutating func add(_ element: String, _ fill: Fill, _ pen: Pen) {
        body += "<\(element) fill=\"\(fill.rawValue)\"\(pen.rawValue)/>"
        hasStripes = hasStripes || fill == .striped
    }

    private static func list(_ points: [SketchPoint]) -> String { points.map { $0.text }.joined(separator: " ") }

    private static let stripes = """
        <defs><pattern id="stripes" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">\
        <path d="M3,0 V6" stroke-width="1.5"/></pattern></defs>
        """
}
