/// What stands between a table's cells. When two fit a table equally well, the earlier one is taken.
public enum Separator: String, CaseIterable, JSONConvertible, Sendable {
    case tab, semicolon, bar, comma
    /// Quizlet does not quote, so in `chat,cat, tomcat` only the first comma divides.
    case commaWithoutSpace
    case dash, enDash, emDash, equals, colon, hyphen, spaces

    package var mark: String {
        switch self {
        case .tab: "\t"
        case .semicolon: ";"
        case .bar: "|"
        case .comma, .commaWithoutSpace: ","
        case .dash: " - "
        case .enDash: "–"
        case .emDash: "—"
        case .equals: "="
        case .colon: ":"
        case .hyphen: "-"
        case .spaces: "  "
        }
    }

    /// The separator that cuts the first rows most evenly, or `nil` when none divides them.
    package static func detect(in bytes: [UInt8]) -> Separator? {
        var best: (separator: Separator, score: Int)?
        for separator in allCases {
            let score = separator.fit(bytes)
            if score > best?.score ?? 0 { best = (separator, score) }
        }
        return best?.separator
    }

    /// From 0 to about 1000.
    private func fit(_ bytes: [UInt8]) -> Int {
        var reader = RowReader(bytes, separator: self)
        var rows: [TableRow] = []
        while rows.count < 200, let row = try? reader.next() { rows.append(row) }
        let divided = rows.filter { $0.filled > 1 }
        guard let width = divided.map({ $0.cells.count }).commonest else { return 0 }
        // Nobody types a tab inside a sentence, so a table with tabs in half its rows is divided by them.
        if self == .tab, divided.count * 2 >= rows.count { return 2000 }
        let even = divided.count { $0.cells.count == width }
        var score = (even * 700 + divided.count * 300) / rows.count
        if self == .comma || self == .semicolon {
            // A space after the mark suggests a sentence.
            score -= 150 * divided.count { $0.written[1].utf8.first == 32 } / rows.count
        } else if self == .hyphen || self == .spaces {
            score -= 400
        } else if self != .tab && self != .bar && self != .commaWithoutSpace {
            score -= 100
        }
        // A quotation mark left at one end of a cell means that the cut went through a quoted one.
        let torn = divided.count { row in
            row.cells.contains { ($0.utf8.first == 34) != ($0.utf8.last == 34) }
        }
        return max(1, score - 300 * torn / rows.count)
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
