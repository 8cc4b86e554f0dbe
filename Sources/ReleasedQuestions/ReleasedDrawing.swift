// Frozen. See Released.swift.

struct Sketch {
    enum Fill: String {
        case clear = "none"
        case white = "#fff"
        case pale = "#e4e4e4"
        case grey = "#aaa"
        case black = "#000"
        case striped = "url(#stripes)"
    }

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

    mutating func sector(_ centre: SketchPoint, radius: Int, from start: Int, sweep: Int, fill: Fill, pen: Pen) {
        body.write("<path d=\"M", points: [centre])
        body.write(" L", points: [centre.moved(radius, bearing: start)])
        body.write(" A", points: [SketchPoint(radius, radius)])
        body.write(sweep > 180 ? " 0 1 1 " : " 0 0 1 ", points: [centre.moved(radius, bearing: start + sweep)])
        body.write(" Z")
        close(fill, pen)
    }

    mutating func arrow(from tail: SketchPoint, length: Int, bearing: Int) {
        let tip = tail.moved(length, bearing: bearing)
        line([tail, tip])
        line([tip.moved(7, bearing: bearing + 145), tip, tip.moved(7, bearing: bearing - 145)])
    }

    mutating func label(_ text: String, at point: SketchPoint, size: Int = 17, anchor: Anchor = .middle) {
        body.write("<text x=\"", tenths: point.tenthsX)
        // Renderers disagree about `dominant-baseline`, so the baseline is lowered here.
        body.write("\" y=\"", tenths: point.tenthsY + size * 7 / 2)
        body.write("\" font-size=\"", tenths: size * 10)
        body.write("\" text-anchor=\"\(anchor.rawValue)\" fill=\"#000\" stroke=\"none\">\(text)</text>")
    }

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

struct SketchMarkup {
    private(set) var bytes: [UInt8] = []

    init() { bytes.reserveCapacity(1_024) }

    mutating func write(_ text: String) {
        var text = text
        text.withUTF8 { bytes.append(contentsOf: $0) }
    }

    mutating func write(_ other: SketchMarkup) { bytes += other.bytes }

    mutating func write(_ text: String, tenths: Int) {
        write(text)
        write(tenths: tenths)
    }

    mutating func write(_ text: String, points: [SketchPoint]) {
        write(text)
        for index in points.indices {
            if index > 0 { bytes.append(UInt8(ascii: " ")) }
            write(tenths: points[index].tenthsX)
            bytes.append(UInt8(ascii: ","))
            write(tenths: points[index].tenthsY)
        }
    }

    private mutating func write(tenths: Int) {
        if tenths < 0 { bytes.append(UInt8(ascii: "-")) }
        write(digitsOf: abs(tenths) / 10)
        guard tenths % 10 != 0 else { return }
        bytes.append(UInt8(ascii: "."))
        write(digitsOf: abs(tenths) % 10)
    }

    private mutating func write(digitsOf number: Int) {
        if number >= 10 { write(digitsOf: number / 10) }
        bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
    }
}

struct SketchPoint: Equatable {
    var tenthsX: Int
    var tenthsY: Int

    static func + (left: Self, right: Self) -> Self {
        Self(tenthsX: left.tenthsX + right.tenthsX, tenthsY: left.tenthsY + right.tenthsY)
    }

    func moved(_ distance: Int, bearing: Int) -> Self { self + Self(0, -distance).turned(bearing) }

    func turned(_ degrees: Int) -> Self {
        let (sine, cosine) = (Self.sine(degrees), Self.sine(degrees + 90))
        let x = tenthsX * cosine - tenthsY * sine
        let y = tenthsX * sine + tenthsY * cosine
        return Self(tenthsX: (x + x.signum() * 5_000) / 10_000, tenthsY: (y + y.signum() * 5_000) / 10_000)
    }

    func halfway(to other: Self) -> Self {
        Self(tenthsX: (tenthsX + other.tenthsX) / 2, tenthsY: (tenthsY + other.tenthsY) / 2)
    }

    func corners(_ count: Int, radius: Int) -> [Self] {
        (0..<count).map { (corner: Int) in
            // Measuring each way from the top rounds both halves alike, which keeps the base level.
            moved(radius, bearing: (360 * corner + 180 - 180 * count) / count)
        }
    }

    static func sine(_ degrees: Int) -> Int {
        let angle = (degrees % 360 + 360) % 360
        let size = quarterWave[min(angle % 180, 180 - angle % 180)]
        return angle < 180 ? size : -size
    }

    private static let quarterWave: [Int] = [
        0, 175, 349, 523, 698, 872, 1045, 1219, 1392, 1564, 1736, 1908, 2079, 2250, 2419, 2588, 2756, 2924, 3090, 3256,
        3420, 3584, 3746, 3907, 4067, 4226, 4384, 4540, 4695, 4848, 5000, 5150, 5299, 5446, 5592, 5736, 5878, 6018,
        6157, 6293, 6428, 6561, 6691, 6820, 6947, 7071, 7193, 7314, 7431, 7547, 7660, 7771, 7880, 7986, 8090, 8192,
        8290, 8387, 8480, 8572, 8660, 8746, 8829, 8910, 8988, 9063, 9135, 9205, 9272, 9336, 9397, 9455, 9511, 9563,
        9613, 9659, 9703, 9744, 9781, 9816, 9848, 9877, 9903, 9925, 9945, 9962, 9976, 9986, 9994, 9998, 10000,
    ]
}

extension SketchPoint {
    init(_ x: Int, _ y: Int) { self.init(tenthsX: x * 10, tenthsY: y * 10) }
}
