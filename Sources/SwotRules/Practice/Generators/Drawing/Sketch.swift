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

    private var body = SketchMarkup()
    private var hasStripes = false

    mutating func polygon(_ points: [SketchPoint], fill: Fill = .clear, pen: Pen = .plain) {
        body.write("<polygon points=\"", points: points)
        close(fill, pen)
    }

    mutating func line(_ points: [SketchPoint], pen: Pen = .plain) {
        body.write("<polyline points=\"", points: points)
        close(.clear, pen)
    }

    mutating func circle(_ centre: SketchPoint, radius: Int, fill: Fill = .clear, pen: Pen = .plain) {
        body.write("<circle cx=\"", tenths: centre.tenthsX)
        body.write("\" cy=\"", tenths: centre.tenthsY)
        body.write("\" r=\"", tenths: radius * 10)
        close(fill, pen)
    }

    mutating func box(x: Int, y: Int, width: Int, height: Int, fill: Fill = .clear, pen: Pen = .plain) {
        body.write("<rect x=\"", tenths: x * 10)
        body.write("\" y=\"", tenths: y * 10)
        body.write("\" width=\"", tenths: width * 10)
        body.write("\" height=\"", tenths: height * 10)
        close(fill, pen)
    }

    /// A slice of a circle that runs clockwise from a bearing.
    mutating func sector(_ centre: SketchPoint, radius: Int, from start: Int, sweep: Int, fill: Fill, pen: Pen) {
        body.write("<path d=\"M", points: [centre])
        body.write(" L", points: [centre.moved(radius, bearing: start)])
        body.write(" A", points: [SketchPoint(radius, radius)])
        body.write(sweep > 180 ? " 0 1 1 " : " 0 0 1 ", points: [centre.moved(radius, bearing: start + sweep)])
        body.write(" Z")
        close(fill, pen)
    }

    /// A thin arrow whose tip is at a distance and bearing from its tail.
    mutating func arrow(from tail: SketchPoint, length: Int, bearing: Int) {
        let tip = tail.moved(length, bearing: bearing)
        line([tail, tip])
        line([tip.moved(7, bearing: bearing + 145), tip, tip.moved(7, bearing: bearing - 145)])
    }

    /// Text whose height is centred on the point. It must not hold `<` or `&`.
    mutating func label(_ text: String, at point: SketchPoint, size: Int = 17, anchor: Anchor = .middle) {
        body.write("<text x=\"", tenths: point.tenthsX)
        // Renderers disagree about `dominant-baseline`, so the baseline is lowered here.
        body.write("\" y=\"", tenths: point.tenthsY + size * 7 / 2)
        body.write("\" font-size=\"", tenths: size * 10)
        body.write("\" text-anchor=\"\(anchor.rawValue)\" fill=\"#000\" stroke=\"none\">\(text)</text>")
    }

    /// Another drawing, with its origin moved to a place in this one.
    mutating func place(_ other: Sketch, x: Int, y: Int) {
        body.write("<g transform=\"translate(", points: [SketchPoint(x, y)])
        body.write(")\">")
        body.write(other.body)
        body.write("</g>")
        hasStripes = hasStripes || other.hasStripes
    }

    func figure(width: Int = 100, height: Int = 100, _ description: String) -> Figure {
        var svg = SketchMarkup()
        svg.write("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 ", tenths: width * 10)
        svg.write(" ", tenths: height * 10)
        svg.write("\" width=\"", tenths: width * 10)
        svg.write("\" height=\"", tenths: height * 10)
        svg.write("\" stroke=\"#000\" stroke-width=\"2\" stroke-linejoin=\"round\" stroke-linecap=\"round\"")
        svg.write(" font-family=\"Arial, Helvetica, sans-serif\">")
        if hasStripes { svg.write(Self.stripes) }
        svg.write(body)
        svg.write("</svg>")
        return Figure(svg: String(decoding: svg.bytes, as: UTF8.self), description: description)
    }

    /// Ends the element whose last attribute is still open.
    private mutating func close(_ fill: Fill, _ pen: Pen) {
        body.write("\" fill=\"")
        body.write(fill.rawValue)
        body.write("\"")
        body.write(pen.rawValue)
        body.write("/>")
        if case .striped = fill { hasStripes = true }
    }

    private static let stripes = """
        <defs><pattern id="stripes" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">\
        <path d="M3,0 V6" stroke-width="1.5"/></pattern></defs>
        """
}
