/// What stands between a table's cells.
public struct Separator: Equatable, Sendable, JSONConvertible {
    package static let tab = Separator("\t")
    package static let semicolon = Separator(";")
    package static let bar = Separator("|")
    package static let comma = Separator(",")
    /// Quizlet does not quote, so in `chat,cat, tomcat` only the first comma divides.
    package static let commaWithoutSpace = Separator(",", allowsSpaceAfter: false)
    package static let colon = Separator(":")
    static let hyphen = Separator("-")
    static let spaces = Separator("  ")
    static let space = Separator(" ")
    static let dashes = [Separator(" - "), Separator("–"), Separator("—")]

    /// When two fit a table equally well, the earlier one is taken.
    private static let usual: [(name: String, separator: Separator)] = [
        ("tab", .tab), ("semicolon", .semicolon), ("bar", .bar), ("comma", .comma),
        ("commaWithoutSpace", .commaWithoutSpace), ("dash", Separator(" - ")), ("enDash", Separator("–")),
        ("emDash", Separator("—")), ("equals", Separator("=")), ("colon", .colon), ("hyphen", .hyphen),
        ("spaces", .spaces),
    ]

    package let mark: String
    let allowsSpaceAfter: Bool

    init(_ mark: String, allowsSpaceAfter: Bool = true) {
        (self.mark, self.allowsSpaceAfter) = (mark, allowsSpaceAfter)
    }

    typealias JSONForm = String

    /// Reads a name such as `tab`, or the mark itself, in which `\t` and `\n` stand for a tab and a line break.
    public init(json: JSON) throws(Invalid) {
        let text = try String(json: json)
        guard (1...40).contains(text.utf8.count) else { throw .expected("from 1 to 40 characters") }
        self =
            Self.usual.first { $0.name == text }?.separator
            ?? Separator(text.swapping("\\t", for: "\t").swapping("\\n", for: "\n"))
    }

    /// Its name, or else the mark itself.
    public var json: JSON { (Self.usual.first { $0.separator == self }?.name ?? mark.swapping("\n", for: "\\n")).json }

    /// Whether spreadsheets save with it, and so put quotation marks round a cell that holds it.
    var isSaved: Bool { ["\t", ",", ";"].contains(mark) }

    /// Whether it is only spaces, of which the first run divides a row.
    var isGap: Bool { self == .spaces || self == .space }

    /// How well one space parts the lines: those of two words, and those whose first word alone is in another script.
    static func fitOfSpace(_ bytes: [UInt8]) -> Int {
        func isLatin(_ scalar: Unicode.Scalar) -> Bool {
            scalar.value < 0x370 || (0x1E00...0x20FF).contains(scalar.value)
        }
        let lines = String(decoding: bytes.prefix(1 << 12), as: UTF8.self).textLines.filter { !$0.isBlank }
        let parted = lines.count { line in
            let words = line.text.unicodeScalars.split { $0.isBlank }
            guard words.count > 1, words[0].first.map({ $0.isASCIILetter || $0.value >= 0xC0 }) == true,
                !line.text.holds("\t"),
                words[0].last != ":", !line.text.closes(with: "?")
            else { return false }
            return words.count == 2 || !words[0].contains(where: isLatin) && words[1].allSatisfy(isLatin)
        }
        return lines.count > 2 && parted * 10 >= lines.count * 9 ? 790 : 0
    }

    /// The separator that cuts the first rows most evenly, or `nil` when none divides them.
    package static func detect(in bytes: [UInt8]) -> Separator? { best(in: bytes)?.separator }

    package static func best(in bytes: [UInt8]) -> (separator: Separator, fit: Int)? {
        let start = Array(bytes.prefix(1 << 18))
        let known = usual.map { $0.separator }
        let found = commonest(of: marks(in: start)).map { Separator($0) }.filter { !known.contains($0) }
        var best: (separator: Separator, fit: Int)?
        let sample = String(decoding: start, as: UTF8.self)
        for separator in known + found where sample.holds(separator.mark) {
            let fit = separator.fit(start)
            if fit > best?.fit ?? 0 { best = (separator, fit) }
        }
        return best
    }

    /// From 0 to 1000, or 2000 for tabs.
    func fit(_ bytes: [UInt8]) -> Int {
        var reader = RowReader(bytes, separator: self, forgivesQuotes: self == .tab || !isSaved)
        var rows: [TableRow] = []
        while rows.count < 200, let row = try? reader.next() { rows.append(row) }
        let divided = rows.filter { $0.filled > 1 }
        guard let width = divided.map({ $0.width }).commonest else { return 0 }
        // Nobody types a tab inside a sentence, so a table with tabs in half its rows is divided by them.
        if self == .tab, divided.count * 2 >= rows.count { return 2000 }
        if self == .tab, rows[0].filled > 1, divided.count > 1 { return 900 }
        let even = divided.count { $0.width == width }
        var score = (even * 700 + divided.count * 300) / rows.count
        if self == .comma || self == .semicolon {
            // A space after the mark suggests a sentence.
            score -= 150 * divided.count { $0.written[1].utf8.first == 32 } / rows.count
        } else if self == .hyphen || self == .spaces || ["/", "&", "+", "*", "_", "#", "%", "$"].contains(mark) {
            score -= 400
        } else if self != .tab && self != .bar && self != .commaWithoutSpace {
            // A mark such as `->` is seldom there by chance, but a part of it always fits as well as the whole.
            score -= mark.trimmed.unicodeScalars.count > 1 ? 30 : 100
        }
        // A quotation mark left at one end of a cell means that the cut went through a quoted one.
        let torn = divided.count { row in
            row.cells.contains { ($0.utf8.first == 34) != ($0.utf8.last == 34) }
        }
        return max(1, score - 300 * torn / rows.count)
    }

    /// Each run of signs that could be a separator, in order.
    private static func marks(in bytes: [UInt8]) -> [String] {
        let signs = Set("-=<>|~#@*/\\_+^%$&:;→⇒↔•·：，；＝｜".unicodeScalars)
        var (marks, run): ([String], String) = ([], "")
        for scalar in (String(decoding: bytes.prefix(1 << 14), as: UTF8.self).swapping("<!--", for: "") + "\n")
            .unicodeScalars
        {
            if signs.contains(scalar) {
                run.unicodeScalars.append(scalar)
                continue
            }
            if !run.isEmpty { marks.append(run) }
            if scalar == "\t" || scalar == "," { marks.append(String(scalar)) }
            run = ""
        }
        // These are the ends of HTML's tags, and Markdown's bold and highlights.
        return marks.filter { $0.utf8.count <= 20 && !["<", "</", "><", "></", "**", "==", "://"].contains($0) }
    }

    private static func commonest(of marks: [String]) -> [String] {
        var counts: [String: Int] = [:]
        for mark in marks { counts[mark, default: 0] += 1 }
        return counts.sorted { ($0.value, $0.key) > ($1.value, $1.key) }.prefix(5).map { $0.key }
    }

    /// Quizlet can put any mark between cards in place of a line break. It takes turns with the one between the sides.
    static func betweenCards(in bytes: [UInt8]) -> (cards: Separator, sides: Separator)? {
        let marks = marks(in: bytes)
        let lines = String(decoding: bytes.prefix(1 << 14), as: UTF8.self).textLines.filter { !$0.isBlank }
        let candidates = commonest(of: marks)
        for outer in candidates where outer != "\t" && outer != "," {
            for inner in candidates where inner != outer {
                let turns = marks.filter { $0 == inner || $0 == outer }
                let pairs = (turns.count + 1) / 2
                guard pairs > 1, turns.indices.allSatisfy({ turns[$0] == ($0 % 2 == 0 ? inner : outer) }) else {
                    continue
                }
                let endsLines = outer.utf8.count > 1 && lines.count { $0.text.closes(with: outer) } >= pairs - 1
                if lines.count == 1 || endsLines { return (Separator(outer), Separator(inner)) }
            }
        }
        let cards = lines.first?.text.pieces(between: ";").filter { !$0.trimmed.isEmpty } ?? []
        guard lines.count == 1, cards.count > 1 else { return nil }
        return [Separator.tab, .comma].first { side in
            cards.dropLast(bytes.count >> 14 > 0 ? 1 : 0).allSatisfy { $0.holds(side.mark) }
        }
        .map { (.semicolon, $0) }
    }
}

extension [Int] {
    /// The value that occurs most, or the smallest of those that tie.
    var commonest: Int? {
        var counts: [Int: Int] = [:]
        for value in self { counts[value, default: 0] += 1 }
        return counts.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key
    }
}
