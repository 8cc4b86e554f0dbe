/// A shape that covers part of a picture, or a label written on it. Lengths are in ten-thousandths of the picture's.
struct Mask: Equatable, AutoConvertible {
    enum Shape: String, CaseIterable, JSONConvertible {
        case rect, ellipse, polygon, text
    }

    /// A whole width, height or turn.
    static let whole = 10_000

    var shape: Shape
    /// The cards that ask for what it covers. A label has none.
    var numbers: [Int]
    var left = 0  // json: in -1_000_000...1_000_000
    var top = 0  // json: in -1_000_000...1_000_000
    var width = 0  // json: in 0...2_000_000
    var height = 0  // json: in 0...2_000_000
    /// A polygon's corners, as x, y, x, y, measured from `left` and `top`.
    var points: [Int] = []
    /// Clockwise, about `left` and `top`.
    var angle = 0  // json: in 0...10_000
    /// `#rrggbb`, or nothing for the usual colour.
    var fill = ""
    var text = ""
    /// The height of a label's letters before `scale`. Old labels have none, and are 40 of the picture's pixels.
    var fontSize = 0  // json: in 0...1_000_000
    var scale = 10_000  // json: in 0...1_000_000
}

extension Mask {
    /// Reads what follows `image-occlusion:`, such as `rect:left=.1:top=.2:width=.3:height=.1`.
    init?(_ written: MaskProperties, numbers: [Int]) {
        guard let shape = Shape.allCases.first(where: { $0.rawValue == written.shape }) else { return nil }
        self.init(shape: shape, numbers: shape == .text ? [] : numbers)
        (left, top) = (written.length("left"), written.length("top"))
        let colour = written["fill"]
        if colour.opens(with: "#"), colour.utf8.count <= 9 { fill = colour }
        // Anki draws a polygon as its corners lie, whatever its angle.
        if shape != .polygon, let turn = UInt16(written["angle"]) { angle = Int(turn) % Self.whole }
        switch shape {
        case .rect: (width, height) = (abs(written.length("width")), abs(written.length("height")))
        case .ellipse: (width, height) = (2 * abs(written.length("rx")), 2 * abs(written.length("ry")))
        case .polygon: takeCorners(written["points"])
        case .text:
            (text, fontSize) = (written["text"].unescaped, abs(written.length("fs")))
            if !written["scale"].isEmpty { scale = abs(written.length("scale")) }
        }
    }

    /// A polygon that was moved keeps its old corners, so only their places among themselves count.
    private mutating func takeCorners(_ written: String) {
        let pairs = written.pieces(between: " ").map { $0.pieces(between: ",") }.filter { $0.count == 2 }
        let across = pairs.map { MaskProperties.length(of: $0[0]) }
        let down = pairs.map { MaskProperties.length(of: $0[1]) }
        let (leftmost, topmost) = (across.min() ?? 0, down.min() ?? 0)
        (width, height) = ((across.max() ?? 0) - leftmost, (down.max() ?? 0) - topmost)
        for place in pairs.indices { points += [across[place] - leftmost, down[place] - topmost] }
    }

    /// The mask as a deletion of its field.
    func written(hidesAll: Bool) -> String {
        var properties = MaskProperties(shape: shape.rawValue)
        properties.put("left", length: left)
        properties.put("top", length: top)
        if angle % Self.whole != 0 { properties.put("angle", String(angle)) }
        switch shape {
        case .rect:
            properties.put("width", length: width)
            properties.put("height", length: height)
        case .ellipse:
            properties.put("rx", length: width / 2)
            properties.put("ry", length: height / 2)
        case .polygon: properties.put("points", writtenCorners)
        case .text:
            properties.put("text", text.swapping("&", for: "&amp;").swapping("<", for: "&lt;"))
            properties.put("scale", length: scale)
            if fontSize > 0 { properties.put("fs", length: fontSize) }
        }
        if !fill.isEmpty { properties.put("fill", fill) }
        if hidesAll { properties.put("oi", "1") }
        let cards = numbers.isEmpty ? "0" : numbers.map { String($0) }.joined(separator: ",")
        return "{{c" + cards + Masks.marker + properties.written + "}}"
    }

    private var writtenCorners: String {
        (0..<points.count / 2).map { corner in
            MaskProperties.written(left &+ points[2 * corner]) + ","
                + MaskProperties.written(top &+ points[2 * corner + 1])
        }
        .joined(separator: " ")
    }
}
