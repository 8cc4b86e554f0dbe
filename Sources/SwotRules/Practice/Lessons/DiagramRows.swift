// Strips of words, numbers and bars.
extension Diagram {
    private static let size = 18
    private static let noteSize = 15

    /// Text, a marked-up sentence, evenly spaced items, a row of a table or a number line.
    mutating func row(_ line: DiagramLine) throws(Invalid) {
        let (items, kind) = (line.items, line.kind)
        let isEven = kind != "text" && kind != "words"
        let share = min(kind == "row" ? 76 : 128, Self.room / items.count)
        let widths = items.map { item in
            let widest = max(Self.width(of: item.text, size: Self.size), Self.width(of: item.note, size: Self.noteSize))
            return isEven ? share : widest + (item.isMarked ? 16 : 10)
        }
        var x = try left(of: widths.reduce(0, +), line)
        var centres: [Int] = []
        for width in widths {
            centres.append(x + width / 2)
            x += width
        }
        hop(line.hops, over: centres)
        if kind == "line" { numberLine(items, at: centres) }
        for (place, item) in items.enumerated() {
            let centre = centres[place]
            if kind == "cells" {
                try cell(item, x: centre - share / 2, width: share, line)
            } else {
                let width = Self.width(of: item.text, size: Self.size) + 10
                if item.isMarked {
                    sketch.box(x: centre - width / 2, y: top + 2, width: width, height: 28, fill: .pale)
                }
                sketch.label(item.text, at: SketchPoint(centre, top + 16), size: Self.size)
            }
        }
        top += 32
        note(items, at: centres)
    }

    mutating func note(_ items: [DiagramItem], at centres: [Int]) {
        guard items.contains(where: { !$0.note.isEmpty }) else { return }
        for (item, centre) in zip(items, centres) {
            sketch.label(item.note, at: SketchPoint(centre, top + 12), size: Self.noteSize)
        }
        top += 30
    }

    /// Text that is too wide for its box is made smaller, as far as it can still be read.
    private mutating func cell(_ item: DiagramItem, x: Int, width: Int, _ line: DiagramLine) throws(Invalid) {
        let size = min(Self.size, (width - 4) * Self.size / max(1, Self.width(of: item.text, size: Self.size)))
        guard size >= 14 else { throw line.fault }
        sketch.box(x: x, y: top, width: width, height: 32, fill: item.isMarked ? .pale : .clear)
        sketch.label(item.text, at: SketchPoint(x + width / 2, top + 16), size: size)
    }

    private mutating func numberLine(_ items: [DiagramItem], at centres: [Int]) {
        let y = top + 8
        sketch.line([SketchPoint(centres[0] - 8, y), SketchPoint(centres[centres.count - 1] + 8, y)])
        for (item, x) in zip(items, centres) {
            let reach = item.text.isEmpty ? 5 : 8
            sketch.line([SketchPoint(x, y - reach), SketchPoint(x, y + reach)])
            if item.isMarked { sketch.circle(SketchPoint(x, y), radius: 5, fill: .black) }
        }
        top += 18
    }

    /// Arrows that arch from one item to another. One that passes over others is drawn higher.
    private mutating func hop(_ hops: [String], over centres: [Int]) {
        var arches: [(from: Int, to: Int, label: String)] = []
        for hop in hops {
            let words = hop.pieces(between: " ")
            let ends = words[0].pieces(between: ">").compactMap { Int($0) }.filter { centres.indices.contains($0) }
            guard ends.count == 2 else { continue }
            arches.append((centres[ends[0]], centres[ends[1]], words.dropFirst().joined(separator: " ")))
        }
        func height(_ from: Int, _ to: Int) -> Int { min(44, 12 + abs(to - from) / 7) }
        guard let highest = arches.map({ height($0.from, $0.to) }).max() else { return }
        top += highest + 22
        for (from, to, label) in arches {
            let rise = height(from, to)
            let points = (0...16).map { (step: Int) -> SketchPoint in
                let lift = rise * 10 * step * (16 - step) / 64
                return SketchPoint(tenthsX: from * 10 + (to - from) * 10 * step / 16, tenthsY: top * 10 - lift)
            }
            sketch.line(points)
            sketch.arrow(
                from: points[16].moved(2, bearing: to > from ? 315 : 45), length: 2, bearing: to > from ? 135 : 225)
            sketch.label(label, at: SketchPoint((from + to) / 2, top - rise - 11), size: 16)
        }
    }

    /// A bar's first item is its name. Each of the others is one unit wide, or as many as stand before a colon.
    private static func parts(of bar: DiagramLine) -> [(units: Int, item: DiagramItem)] {
        bar.items.dropFirst().map { item in
            let halves = item.text.pieces(between: ":")
            guard halves.count == 2, let units = Int(halves[0]) else { return (1, item) }
            return (units, DiagramItem((item.isMarked ? "*" : "") + halves[1]))
        }
    }

    /// All of a picture's bars are to one scale.
    mutating func measureBars(_ lines: [DiagramLine]) {
        let names = lines.map { Self.width(of: $0.items[0].text, size: Self.size) }.max() ?? 0
        let units = lines.map { line in Self.parts(of: line).reduce(0) { $0 + $1.units } }.max() ?? 1
        let margin = names > 0 ? names + 10 : 0
        let unit = (Self.room - margin) / max(1, units)
        bars = ((Self.width - margin - unit * units) / 2 + margin, unit)
    }

    mutating func bar(_ line: DiagramLine) throws(Invalid) {
        sketch.label(line.items[0].text, at: SketchPoint(bars.left - 8, top + 16), size: Self.size, anchor: .end)
        var x = bars.left
        for (units, item) in Self.parts(of: line) {
            try cell(item, x: x, width: units * bars.unit, line)
            x += units * bars.unit
        }
        top += 40
    }

    /// A bracket under a bar, from one unit to another, and its words.
    mutating func brace(_ line: DiagramLine) {
        let (from, to) = (bars.left + line.number(0) * bars.unit, bars.left + line.number(1) * bars.unit)
        sketch.line([
            SketchPoint(from, top - 3), SketchPoint(from, top + 5), SketchPoint(to, top + 5), SketchPoint(to, top - 3),
        ])
        sketch.label(line.words.dropFirst(2).joined(separator: " "), at: SketchPoint((from + to) / 2, top + 20))
        top += 40
    }

    /// A sum in columns, a row to an item. `=` is a rule, a marked row is of small carried digits, and `_` is a gap.
    mutating func columns(_ line: DiagramLine) {
        let step = 24
        let count = line.items.map { $0.text.unicodeScalars.count }.max() ?? 0
        let right = line.items.contains { !$0.note.isEmpty } ? 180 : (Self.width + count * step) / 2
        for item in line.items {
            guard item.text != "=" else {
                sketch.line([SketchPoint(right - count * step, top + 3), SketchPoint(right, top + 3)])
                top += 6
                continue
            }
            let height = item.isMarked ? 18 : 28
            for (place, letter) in item.text.unicodeScalars.reversed().enumerated() where letter != "_" {
                let point = SketchPoint(right - place * step - step / 2, top + height / 2)
                sketch.label(String(letter), at: point, size: item.isMarked ? 15 : 22)
            }
            sketch.label(item.note, at: SketchPoint(right + 16, top + height / 2), size: 16, anchor: .start)
            top += height
        }
    }

    /// A bar chart or a line graph. The first item is the step of its scale, and each other a value with its name.
    mutating func chart(_ line: DiagramLine) {
        let (step, items) = (max(1, line.number(0)), Array(line.items.dropFirst()))
        let values = items.map { Int($0.text) ?? 0 }
        let marks = ((values.max() ?? 0) + step - 1) / step
        let (left, right, gap) = (60, 360, 28)
        let floor = top + 8 + marks * gap
        for mark in 0...marks {
            let y = floor - mark * gap
            sketch.line([SketchPoint(left, y), SketchPoint(right, y)], pen: mark == 0 ? .plain : .faint)
            sketch.label("\(mark * step)", at: SketchPoint(left - 8, y), size: 16, anchor: .end)
        }
        let centres = items.indices.map { left + (right - left) * (2 * $0 + 1) / (2 * items.count) }
        let points = zip(centres, values).map { SketchPoint($0, floor - $1 * gap / step) }
        if line.kind == "graph" { sketch.line(points) }
        for (place, item) in items.enumerated() {
            let (x, y) = (centres[place], floor - values[place] * gap / step)
            if line.kind == "graph" {
                sketch.circle(points[place], radius: 4, fill: .black)
            } else {
                sketch.box(x: x - 22, y: y, width: 44, height: floor - y, fill: item.isMarked ? .grey : .pale)
            }
            if item.isMarked {
                sketch.line([SketchPoint(left, y), SketchPoint(x, y), SketchPoint(x, floor)], pen: .dashed)
            }
        }
        top = floor + 2
        note(items, at: centres)
    }
}
