// Strips of shapes and of squares, and free drawing.
extension Diagram {
    /// A row of boxes, each with shapes one on another, joined by `+`. An item that starts with `=` is text alone.
    mutating func shapes(_ line: DiagramLine) {
        let texts = line.items.count { $0.text.opens(with: "=") }
        let side = min(76, (Self.room - texts * 28) / max(1, line.items.count - texts))
        var x = (Self.width - texts * 28 - (line.items.count - texts) * side) / 2
        var centres: [Int] = []
        for item in line.items {
            let isText = item.text.opens(with: "=")
            let width = isText ? 28 : side
            let centre = SketchPoint(x + width / 2, top + side / 2)
            if !isText {
                let pen: Sketch.Pen = item.isMarked ? .heavy : .faint
                sketch.box(x: x + 3, y: top + 3, width: side - 6, height: side - 6, pen: pen)
            }
            if isText || item.text == "?" {
                sketch.label(item.text.swapping("=", for: ""), at: centre, size: 22)
            } else {
                for shape in item.text.pieces(between: " + ") { draw(shape.pieces(between: " "), at: centre, in: side) }
            }
            centres.append(x + width / 2)
            x += width
        }
        top += side
        note(line.items, at: centres)
    }

    /// The words are a shape's name and any of: a fill, a pen, `small`, and `dots` or `turn` with a number.
    private mutating func draw(_ words: [String], at middle: SketchPoint, in side: Int) {
        func amount(_ name: String) -> Int {
            words.first { $0.opens(with: name) }.flatMap { Int($0.swapping(name, for: "")) } ?? 0
        }
        let radius = side * (words.contains("small") ? 14 : 30) / 100
        let centre = middle + SketchPoint(0, amount("dots") > 0 ? -5 : 0)
        let (fill, pen) = (Self.fill(among: words) ?? .white, Self.pen(among: words))
        let names = ["triangle", "square", "pentagon", "hexagon"]
        if let place = names.firstIndex(of: words[0]) {
            let corners = SketchPoint(0, 0).corners(place + 3, radius: radius + 2)
            sketch.polygon(corners.map { centre + $0.turned(amount("turn")) }, fill: fill, pen: pen)
        } else if words[0] == "arrow" {
            let outline = [(0, -10), (7, -2), (3, -2), (3, 10), (-3, 10), (-3, -2), (-7, -2)]
            let corners = outline.map { SketchPoint(tenthsX: $0.0 * radius, tenthsY: $0.1 * radius) }
            sketch.polygon(corners.map { centre + $0.turned(amount("turn")) }, fill: fill, pen: pen)
        } else {
            sketch.circle(centre, radius: radius, fill: fill, pen: pen)
        }
        for dot in 0..<amount("dots") {
            sketch.circle(
                middle + SketchPoint(dot * 10 - amount("dots") * 5 + 5, side / 2 - 12), radius: 2, fill: .black)
        }
    }

    /// Patterns of squares side by side. An item that starts with `=` is text, and `:` is a mirror line.
    mutating func grids(_ line: DiagramLine) throws(Invalid) {
        let patterns = line.items.map { item in
            item.text.opens(with: "=") || item.text == ":" ? [] : item.text.pieces(between: "/")
        }
        let columns = patterns.map { rows in rows.map { $0.unicodeScalars.count }.max() ?? 0 }
        let gap = 24
        let side = min(30, (Self.room - gap * columns.count) / max(1, columns.reduce(0, +)))
        let height = side * (patterns.map { $0.count }.max() ?? 0)
        var x = try left(of: columns.reduce(0) { $0 + $1 * side + gap }, line)
        var centres: [Int] = []
        for (place, item) in line.items.enumerated() {
            let centre = x + (columns[place] * side + gap) / 2
            if item.text == ":" {
                sketch.line([SketchPoint(centre, top - 4), SketchPoint(centre, top + height + 4)], pen: .dashed)
            } else if patterns[place].isEmpty {
                sketch.label(item.text.swapping("=", for: ""), at: SketchPoint(centre, top + height / 2), size: 22)
            }
            squares(patterns[place], x: x + gap / 2, y: top + (height - patterns[place].count * side) / 2, side: side)
            centres.append(centre)
            x += columns[place] * side + gap
        }
        top += height + 6
        note(line.items, at: centres)
    }

    /// `#` is grey, `%` black, `o` white, `@` has a hole, `.` is faint and `_` is nothing. Any other letter is shown.
    private mutating func squares(_ rows: [String], x: Int, y: Int, side: Int) {
        for isFaint in [true, false] {
            for (down, row) in rows.enumerated() {
                for (across, mark) in row.unicodeScalars.enumerated() where mark != "_" && isFaint == (mark == ".") {
                    let (left, upper) = (x + across * side, y + down * side)
                    let fill: Sketch.Fill = mark == "#" ? .grey : mark == "%" ? .black : .white
                    sketch.box(x: left, y: upper, width: side, height: side, fill: fill, pen: isFaint ? .faint : .plain)
                    let centre = SketchPoint(left + side / 2, upper + side / 2)
                    if mark == "@" { sketch.circle(centre, radius: side / 5, fill: .black) }
                    if !"#%o@.".unicodeScalars.contains(mark) { sketch.label(String(mark), at: centre) }
                }
            }
        }
    }

    /// Towers of cubes. The rows of heights go from the back to the front, and the point is the front left corner.
    private mutating func cubes(_ rows: [String], at corner: SketchPoint) {
        let (side, back) = (34, SketchPoint(16, -13))
        for (place, row) in rows.enumerated() {
            let depth = rows.count - 1 - place
            for (across, digit) in row.utf8.enumerated() {
                for level in 0..<max(0, Int(digit) - 48) {
                    let a = corner + SketchPoint(across * side + depth * 16, -level * side - depth * 13)
                    let (b, d) = (a + SketchPoint(side, 0), a + SketchPoint(0, -side))
                    let c = b + SketchPoint(0, -side)
                    sketch.polygon([a, b, c, d], fill: .pale)
                    sketch.polygon([d, c, c + back, d + back], fill: .white)
                    sketch.polygon([b, b + back, c + back, c], fill: .grey)
                }
            }
        }
    }

    /// These take points as `x,y`, measured down from where the next strip would begin. `space` then moves past them.
    mutating func freely(_ line: DiagramLine) throws(Invalid) {
        let (words, top) = (line.words, self.top)
        let points = words.compactMap { word -> SketchPoint? in
            let pair = word.pieces(between: ",").compactMap { Int($0) }
            return pair.count == 2 ? SketchPoint(pair[0], top + pair[1]) : nil
        }
        guard let first = points.first, words.count > 1 else { throw line.fault }
        let (fill, pen) = (Self.fill(among: words) ?? .clear, Self.pen(among: words))
        switch line.kind {
        case "polygon": sketch.polygon(points, fill: fill, pen: pen)
        case "path": sketch.line(points, pen: pen)
        case "circle": sketch.circle(first, radius: line.number(1), fill: fill, pen: pen)
        case "sector":
            sketch.sector(
                first, radius: line.number(1), from: line.number(2), sweep: line.number(3), fill: fill, pen: pen)
        case "arrow": sketch.arrow(from: first, length: line.number(1), bearing: line.number(2))
        case "label": sketch.label(words.dropFirst().joined(separator: " "), at: first)
        case "cubes": cubes(words[1].pieces(between: "/"), at: first)
        case "squares" where words.count == 3:
            squares(words[2].pieces(between: "/"), x: first.tenthsX / 10, y: first.tenthsY / 10, side: line.number(1))
        default: throw line.fault
        }
    }

    private static func fill(among words: [String]) -> Sketch.Fill? {
        let fills: [(String, Sketch.Fill)] = [
            ("clear", .clear), ("white", .white), ("pale", .pale), ("grey", .grey), ("black", .black),
            ("striped", .striped),
        ]
        return fills.first { words.contains($0.0) }?.1
    }

    private static func pen(among words: [String]) -> Sketch.Pen {
        let pens: [(String, Sketch.Pen)] = [("dashed", .dashed), ("heavy", .heavy), ("fine", .fine), ("faint", .faint)]
        return pens.first { words.contains($0.0) }?.1 ?? .plain
    }
}
