/// A lesson's picture, drawn from the lines that describe it. Each line is a strip under the last, or draws freely.
struct Diagram {
    static let width = 400
    /// What a strip may take of the width.
    static let room = 384

    var sketch = Sketch()
    /// Where the next strip begins.
    var top = 10
    /// Where the bars of a bar model begin, and the width of one of their units.
    var bars = (left: 0, unit: 0)

    init(lines: [String]) throws(Invalid) {
        let strips = lines.flatMap { $0.pieces(between: " ; ") }.map { DiagramLine($0) }
        measureBars(strips.filter { $0.kind == "bar" })
        for line in strips { try draw(line) }
    }

    func figure(_ description: String) -> Figure { sketch.figure(width: Self.width, height: top + 8, description) }

    private mutating func draw(_ line: DiagramLine) throws(Invalid) {
        switch line.kind {
        case "text", "words", "row", "cells", "line": try row(line)
        case "bar": try bar(line)
        case "brace": brace(line)
        case "sum": columns(line)
        case "chart", "graph": chart(line)
        case "shapes": shapes(line)
        case "grids": try grids(line)
        case "space": top += line.number(0)
        default: try freely(line)
        }
    }

    /// Where a strip of this width begins, if it is to be in the middle.
    func left(of width: Int, _ line: DiagramLine) throws(Invalid) -> Int {
        guard width <= Self.room else { throw line.fault }
        return (Self.width - width) / 2
    }

    /// About how wide some text is drawn.
    static func width(of text: String, size: Int) -> Int {
        var hundredths = 0
        for letter in text.unicodeScalars {
            let isThin = " .,:;!'’iljtfr()".unicodeScalars.contains(letter)
            let isBroad = (65...90).contains(letter.value) || "mw%→".unicodeScalars.contains(letter)
            hundredths += isThin ? 30 : isBroad ? 76 : 57
        }
        return hundredths * size / 100
    }
}

/// One line of a diagram: its kind, then items between bars, then perhaps `//` and the hops between those items.
struct DiagramLine {
    let kind: String
    let items: [DiagramItem]
    /// Each is written "0>2 +2": from one item to another, with its label.
    let hops: [String]
    /// What follows the kind, split at its spaces.
    let words: [String]

    init(_ text: String) {
        let halves = text.pieces(between: " // ")
        let all = halves[0].pieces(between: " ")
        (kind, words) = (all[0], Array(all.dropFirst()))
        items = words.joined(separator: " ").pieces(between: "|").map { DiagramItem($0.trimmed) }
        hops = halves.dropFirst().flatMap { $0.pieces(between: " | ") }
    }

    var fault: Invalid { Invalid(.badText, "A picture cannot draw “\(kind + " " + words.joined(separator: " "))”.") }

    func number(_ place: Int) -> Int { place < words.count ? Int(words[place]) ?? 0 : 0 }
}

/// Some text, marked if a star comes before it, and with a note to go under it after a tilde.
struct DiagramItem {
    let text: String
    let note: String
    let isMarked: Bool

    init(_ field: String) {
        isMarked = field.opens(with: "*")
        let halves = String(field.dropFirst(isMarked ? 1 : 0)).pieces(between: "~")
        (text, note) = (halves[0], halves.count > 1 ? halves[1] : "")
    }
}
