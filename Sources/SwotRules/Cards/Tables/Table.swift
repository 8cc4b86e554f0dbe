/// A table that was pasted or saved, with its titles, headings and notes told apart from its rows.
public struct Table: Sendable {
    /// The largest table that is read, in bytes.
    public static let mostBytes = 20 << 20
    /// The most rows in one table.
    public static let mostRows = 100_000

    /// A sheet has none.
    private(set) var separator: Separator?
    private(set) var cardSeparator: Separator?
    /// What was assumed or passed over, for the learner to check.
    private(set) var warnings: [Sentence] = []
    private(set) var doubts: [Doubt] = []
    private(set) var headings: TableRow?
    private(set) var rows: [TableRow] = []
    /// The first rows, of any kind, among which the learner may choose the headings.
    private(set) var top: [TableRow] = []
    /// How well the separator fits, from 0 to 1000 or more.
    private(set) var fit = 1000

    /// Reads text. What is not among the choices is worked out.
    init(text: String, choices: ImportChoices) throws(Invalid) {
        var body = Array(text.utf8)
        let declared = Self.blankOutDirections(in: &body)
        guard body.contains(where: { $0 > 32 }) else { throw Self.empty }
        let given = choices.separator ?? declared
        let turns = Separator.betweenCards(in: body).flatMap { given == nil || given == $0.sides ? $0 : nil }
        cardSeparator = (choices.cardSeparator ?? turns?.cards).flatMap { $0.mark == "\n" ? nil : $0 }
        // Text from a web page has no-break spaces, which would hide a separator that has spaces in it.
        let plain =
            text.holds("\u{A0}") ? Array(String(decoding: body, as: UTF8.self).swapping("\u{A0}", for: " ").utf8) : body
        var best = (given ?? turns?.sides).map { (separator: $0, fit: 1000) } ?? Separator.best(in: plain)
        if best?.fit ?? 0 < 700, best?.separator != .spaces, case let fit = Separator.fitOfSpace(plain), fit > 0 {
            best = (.space, fit)
            let question: Sentence =
                "Only spaces part the words, so the first word of each line was taken as its front."
            doubts.append(Doubt(question, key: "separator", taken: Separator.space.json))
        }
        if best?.separator.mark.holds(" ") == true { body = plain }
        // With no separator that fits, commas are tried so that the fault is reported with its row.
        let separator = best?.separator ?? .comma
        (self.separator, fit) = (separator, best?.fit ?? 0)

        if let cardSeparator {
            let cards = String(decoding: body, as: UTF8.self).swapping("\r\n", for: "\n").pieces(
                between: cardSeparator.mark)
            for (place, card) in cards.enumerated() where !card.trimmed.isEmpty {
                let cells = card.pieces(between: separator.mark)
                let rest = cells.dropFirst().joined(separator: separator.mark)
                try add(TableRow(number: place + 1, written: [cells[0], rest]))
            }
        } else {
            var reader = RowReader(body, separator: separator, forgivesQuotes: separator == .tab || !separator.isSaved)
            let isDashed = Separator.dashes.contains(separator)
            while let row = try reader.next() { try add(isDashed ? row.cutAtAnyDash : row) }
        }
        try arrange(headingRow: choices.table(0).headingRow)
    }

    /// Takes the rows of a workbook's sheet, each with its number.
    init(sheet: [(number: Int, cells: [String])], headingRow: Int?) throws(Invalid) {
        for (number, cells) in sheet {
            try add(TableRow(number: number, written: cells, followsBlankRow: number - 1 > rows.last?.number ?? 0))
        }
        try arrange(headingRow: headingRow)
    }

    private mutating func add(_ row: TableRow) throws(Invalid) {
        if !row.isRuledLine { rows.append(row) }
        guard rows.count <= Self.mostRows + 1 else {
            throw Invalid(.tooManyRows, "There are more than \(Self.mostRows) rows. Split the table in two.")
        }
    }

    private mutating func arrange(headingRow: Int?) throws(Invalid) {
        guard let first = rows.first else { throw Self.empty }
        guard rows.contains(where: { $0.filled > 1 }) else {
            throw Invalid(
                .oneColumn, "Row \(first.number) has only one column. Put a tab or a comma between front and back.")
        }
        top = Array(rows.prefix(10))
        if let headingRow, headingRow > 0 {
            guard let place = rows.firstIndex(where: { $0.number == headingRow }) else {
                throw Invalid(.noHeadings, "Row \(headingRow) is empty, so it cannot be the headings. Choose another.")
            }
            setAside(titles: place)
            takeHeadings()
        } else {
            setAside(titles: headingRow == nil ? titleCount : rows.prefix { $0.filled == 1 }.count)
            if headingRow == nil { findHeadings() }
        }
        setAsideNotes()
        guard !rows.isEmpty else {
            throw Invalid(.noRows, "There are headings but no cards. Add some rows below them.")
        }
    }

    /// Refuses a table that is too big, before it is read.
    public static func checkSize(_ byteCount: Int) throws(Invalid) {
        guard byteCount <= mostBytes else {
            throw Invalid(.tooBig, "The table is bigger than \(mostBytes >> 20) MB. Split it into smaller ones.")
        }
    }

    static var empty: Invalid { Invalid(.noRows, "There is nothing here to import. Add some rows.") }

    /// Excel's `sep=;` and Anki's `#separator:tab` lines are for the reader. Blanking them keeps the rows' numbers.
    private static func blankOutDirections(in body: inout [UInt8]) -> Separator? {
        let directions = ["#separator:", "#html:", "#tags", "#columns:", "#deck", "#notetype", "#guid"]
        var declared: Separator?
        var start = 0
        while start < body.count {
            let line = body[start...].prefix { $0 != 10 && $0 != 13 }
            if line.count == 5, line.starts(with: "sep=".utf8) {
                declared = Separator(String(decoding: line.suffix(1), as: UTF8.self))
            } else if !directions.contains(where: { line.starts(with: $0.utf8) }) {
                break
            }
            body.removeSubrange(line.indices)
            start += body[start...].starts(with: [13, 10]) ? 2 : 1
        }
        return declared
    }

    /// Titles are the rows of one cell at the top, and whatever is set apart above a row of headings.
    private var titleCount: Int {
        let headingsAt = rows.prefix(10).indices.first { index in
            rows[index].looksLikeHeadings
                && (rows[..<index].allSatisfy { $0.filled < rows[index].filled }
                    || index <= 4 && rows[index].followsBlankRow && rows[index].heads(rows[(index + 1)...]).isSure)
        }
        return headingsAt ?? rows.prefix { $0.filled == 1 }.count
    }

    private mutating func setAside(titles count: Int) {
        for row in rows[..<count].prefix(10) {
            warnings.append("Row \(row.number) was taken as a title: \(row.quoted)")
        }
        if count > 10 { warnings.append("So were the \(count - 10) rows after it.") }
        rows.removeFirst(count)
    }

    private mutating func findHeadings() {
        let first = rows[0]
        let (isSo, isSure) = first.heads(rows.dropFirst())
        if isSo { takeHeadings() }
        guard !isSure else { return }
        let words = first.cells.filter { !$0.isEmpty }.joined(separator: ", ").quotedStart
        let question: Sentence =
            isSo
            ? "Row \(first.number) (\(words)) was read as headings, but it could be a card."
            : "Row \(first.number) (\(words)) was read as a card, but it could be headings."
        let (taken, other) = isSo ? (first.number, 0) : (0, first.number)
        doubts.append(Doubt(question, key: "headingRow", taken: taken.json, other: other.json))
    }

    private mutating func takeHeadings() {
        let first = rows[0]
        headings = first
        // Tables that were pasted one after another each bring their headings.
        rows.removeAll { $0.cells == first.cells }
    }

    /// Notes are comment lines, and lines of one cell that stand apart at the end.
    private mutating func setAsideNotes() {
        var footer = rows.count - rows.reversed().prefix { $0.filled == 1 }.count
        while footer < rows.count, !rows[footer].followsBlankRow { footer += 1 }
        var kept: [TableRow] = []
        for (index, row) in rows.enumerated() {
            let isComment = row.filled == 1 && row[0].utf8.first == UInt8(ascii: "#")
            if index < footer, !isComment {
                kept.append(row)
            } else if warnings.count < 20 {
                warnings.append("Row \(row.number) was taken as a note: \(row.quoted)")
            }
        }
        let count = rows.count - kept.count
        if warnings.count >= 20, count > 0 { warnings.append("Rows taken as notes, in all: \(count).") }
        rows = kept
    }
}

extension TableRow {
    /// The line under a Markdown table's headings, or a fence round a block of code.
    package var isRuledLine: Bool {
        if filled == 1, self[0].opens(with: "```") { return true }
        return cells.allSatisfy { $0.isEmpty || $0.utf8.count > 2 && $0.utf8.allSatisfy { $0 == 45 || $0 == 58 } }
    }

    /// A word processor turns some of a list's hyphens into dashes, and leaves others.
    fileprivate var cutAtAnyDash: TableRow {
        guard width == 1, let mark = [" - ", " – ", " — "].first(where: { self[0].holds($0) }) else { return self }
        return TableRow(number: number, written: self[0].pieces(between: mark), followsBlankRow: followsBlankRow)
    }

    /// The start of the row's first cell, in quotation marks.
    var quoted: String { (cells.first { !$0.isEmpty } ?? "").quotedStart }
}
