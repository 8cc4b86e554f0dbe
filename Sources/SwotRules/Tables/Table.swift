/// A table that was pasted or saved, with its titles, headings and notes told apart from its rows.
public struct Table: Sendable {
    /// The largest table that is read, in bytes.
    public static let mostBytes = 20 << 20
    /// The most rows in one table.
    public static let mostRows = 100_000

    /// What stands between the cells.
    public let separator: Separator
    /// What was assumed or passed over, for the learner to check.
    public private(set) var warnings: [String] = []
    private(set) var headings: [String]?
    private(set) var rows: [TableRow] = []

    /// Reads a file. The separator and whether there are headings are detected unless they are given.
    public init(bytes: [UInt8], separator: Separator? = nil, hasHeadings: Bool? = nil) throws(Invalid) {
        try Self.checkSize(bytes.count)
        let (text, encoding) = try TextEncoding.decode(bytes)
        var body = Array(text.utf8)
        let declared = Self.blankOutDirections(in: &body)
        Self.breakUpSingleLine(&body)
        guard body.contains(where: { $0 > 32 }) else { throw Self.empty }
        // With no separator that fits, commas are tried so that the fault is reported with its row.
        self.separator = separator ?? declared ?? Separator.detect(in: body) ?? .comma
        if encoding == .windows1252 {
            warnings.append("The file was read as Windows-1252. If letters look wrong, save it as CSV UTF-8.")
        }

        var reader = RowReader(body, separator: self.separator)
        while let row = try reader.next() { try add(row) }
        try arrange(hasHeadings: hasHeadings)
    }

    /// Takes the rows of a workbook's sheet, each with its number.
    package init(sheet: [(number: Int, cells: [String])]) throws(Invalid) {
        // As with tabs, no cell can have been cut in two by a stray separator.
        separator = .tab
        for (number, cells) in sheet {
            let row = TableRow(
                number: number, written: cells, cells: cells.map { $0.trimmed },
                followsBlankRow: number - 1 > rows.last?.number ?? 0)
            try add(row)
        }
        try arrange(hasHeadings: nil)
    }

    private mutating func add(_ row: TableRow) throws(Invalid) {
        if !row.isRuledLine { rows.append(row) }
        guard rows.count <= Self.mostRows + 1 else {
            throw Invalid("tooManyRows", "There are more than \(Self.mostRows) rows. Split the table in two.")
        }
    }

    private mutating func arrange(hasHeadings: Bool?) throws(Invalid) {
        guard let first = rows.first else { throw Self.empty }
        guard rows.contains(where: { $0.filled > 1 }) else {
            throw Invalid(
                "oneColumn", "Row \(first.number) has only one column. Put a tab or a comma between front and back.")
        }
        setAsideTitles()
        findHeadings(given: hasHeadings)
        setAsideNotes()
        guard !rows.isEmpty else {
            throw Invalid("noRows", "There are headings but no cards. Add some rows below them.")
        }
    }

    /// Refuses a table that is too big, before it is read.
    public static func checkSize(_ byteCount: Int) throws(Invalid) {
        guard byteCount <= mostBytes else {
            throw Invalid("tooBig", "The table is bigger than \(mostBytes >> 20) MB. Split it into smaller ones.")
        }
    }

    private static var empty: Invalid { Invalid("noRows", "There is nothing here to import. Add some rows.") }

    /// Excel's `sep=;` and Anki's `#separator:tab` lines are for the reader. Blanking them keeps the rows' numbers.
    private static func blankOutDirections(in body: inout [UInt8]) -> Separator? {
        let directions = ["#separator:", "#html:", "#tags", "#columns:", "#deck", "#notetype", "#guid"]
        var declared: Separator?
        var start = 0
        while start < body.count {
            let line = body[start...].prefix { $0 != 10 && $0 != 13 }
            if line.count == 5, line.starts(with: "sep=".utf8) {
                declared = Separator.allCases.first { $0.mark.utf8.elementsEqual(line.suffix(1)) }
            } else if !directions.contains(where: { line.starts(with: $0.utf8) }) {
                break
            }
            body.removeSubrange(line.indices)
            start += body[start...].starts(with: [13, 10]) ? 2 : 1
        }
        return declared
    }

    /// Quizlet can put a semicolon between cards in place of a line break.
    private static func breakUpSingleLine(_ body: inout [UInt8]) {
        guard body.lazy.split(maxSplits: 2, whereSeparator: { $0 == 10 || $0 == 13 }).count == 1 else { return }
        let cards = body.split(separator: UInt8(ascii: ";")).filter { $0.contains { $0 > 32 } }
        let marks = [UInt8(ascii: "\t"), UInt8(ascii: ",")]
        guard cards.count > 1, marks.contains(where: { mark in cards.allSatisfy { $0.contains(mark) } }) else { return }
        body = body.map { $0 == UInt8(ascii: ";") ? 10 : $0 }
    }

    /// Titles are the rows of one cell at the top, and whatever is set apart above a row of headings.
    private mutating func setAsideTitles() {
        let headingsAt = rows.prefix(10).indices.first { index in
            rows[index].looksLikeHeadings
                && (rows[..<index].allSatisfy { $0.filled < rows[index].filled }
                    || index <= 4 && rows[index].followsBlankRow)
        }
        let count = headingsAt ?? rows.prefix { $0.filled == 1 }.count
        for row in rows[..<count].prefix(10) {
            warnings.append("Row \(row.number) was taken as a title: \(row.quoted)")
        }
        if count > 10 { warnings.append("So were the \(count - 10) rows after it, which have only one column.") }
        rows.removeFirst(count)
    }

    private mutating func findHeadings(given: Bool?) {
        let first = rows[0]
        let headsNumbers = first.cells.indices.contains { column in
            rows.count > 5 && !first.cells.contains { $0.holdsDigit }
                && rows.dropFirst().allSatisfy { $0[column].isNumber }
        }
        guard given ?? (first.looksLikeHeadings || headsNumbers) else { return }
        headings = first.cells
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
        rows = kept
    }
}

extension TableRow {
    /// The line under a Markdown table's headings, or a fence round a block of code.
    fileprivate var isRuledLine: Bool {
        if filled == 1, self[0].utf8.starts(with: "```".utf8) { return true }
        return cells.allSatisfy { $0.isEmpty || $0.utf8.count > 2 && $0.utf8.allSatisfy { $0 == 45 || $0 == 58 } }
    }

    /// The start of the row's first cell, in quotation marks.
    var quoted: String {
        let text = cells.first { !$0.isEmpty }?.unicodeScalars ?? "".unicodeScalars
        return "“" + String(text.prefix(40)) + (text.count > 40 ? "…”" : "”")
    }
}

extension String {
    fileprivate var holdsDigit: Bool { unicodeScalars.contains { $0.isASCIIDigit } }
    fileprivate var isNumber: Bool {
        holdsDigit && unicodeScalars.allSatisfy { $0.isASCIIDigit || $0 == "." || $0 == "," }
    }
}
