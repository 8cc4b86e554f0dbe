/// A row of a table that is not blank.
package struct TableRow: Sendable {
    /// Its number as a spreadsheet shows it: blank rows count, and line breaks inside a cell do not.
    package let number: Int
    /// Its cells as they were written, without their quotation marks.
    let written: [String]
    /// Its cells, trimmed.
    package let cells: [String]
    /// How many cells it has, counting empty ones at its end that were not kept.
    package let width: Int
    let followsBlankRow: Bool

    init(number: Int, written: [String], width: Int? = nil, followsBlankRow: Bool = false) {
        (self.number, self.written, self.followsBlankRow) = (number, written, followsBlankRow)
        self.width = width ?? written.count
        let isTidy = written.allSatisfy {
            $0.unicodeScalars.first?.isBlank != true && $0.unicodeScalars.last?.isBlank != true
        }
        cells = isTidy ? written : written.map { $0.trimmed }
    }

    package var filled: Int { cells.count { !$0.isEmpty } }

    package subscript(column: Int) -> String { column < cells.count ? cells[column] : "" }
}

/// Splits text into rows and cells, after RFC 4180 but as forgiving as spreadsheets are.
package struct RowReader {
    /// No table of cards is wider, and a limit keeps a file of nothing but commas cheap to refuse.
    package static let mostColumns = 2000

    /// Past this many, a row's last empty cells are counted and not kept.
    private static let keptColumns = 16

    private let bytes: [UInt8]
    private let separator: Separator
    private let mark: [UInt8]
    private let forgivesQuotes: Bool
    private var cellsLeft: Int
    private var position = 0
    private var rowNumber = 0

    /// `forgivesQuotes` is for text whose writer quotes nothing, so that a stray quotation mark is only a character.
    /// `mostCells` is for all the rows together, which most callers keep.
    package init(_ bytes: [UInt8], separator: Separator, forgivesQuotes: Bool = false, mostCells: Int = 5_000_000) {
        (self.bytes, self.separator, self.forgivesQuotes, cellsLeft) = (bytes, separator, forgivesQuotes, mostCells)
        mark = Array(separator.mark.utf8)
    }

    package mutating func next() throws(Invalid) -> TableRow? {
        var followsBlankRow = false
        while position < bytes.count {
            rowNumber += 1
            var (written, width) = ([try cell()], 1)
            while isSeparator(at: position) {
                position += mark.count
                let text = endsCell(at: position) ? "" : try cell()
                if !text.isEmpty || width < Self.keptColumns {
                    written += repeatElement("", count: width - written.count)
                    written.append(text)
                }
                width += 1
                guard width <= Self.mostColumns else {
                    throw Invalid(
                        .tooManyColumns,
                        "Row \(rowNumber) has more than \(Self.mostColumns) columns. Put each card on its own row.")
                }
            }
            position += bytes[position...].starts(with: [13, 10]) ? 2 : 1
            let row = TableRow(number: rowNumber, written: written, width: width, followsBlankRow: followsBlankRow)
            followsBlankRow = true
            guard row.filled > 0 else { continue }
            cellsLeft -= written.count
            guard cellsLeft >= 0 else {
                throw Invalid(
                    .tooManyCells, "The table is too wide for its length. Delete the columns that you do not need.")
            }
            return row
        }
        return nil
    }

    private func isSeparator(at index: Int) -> Bool {
        guard index < bytes.count, bytes[index] == mark[0], mark.count == 1 || bytes[index...].starts(with: mark) else {
            return false
        }
        return separator.allowsSpaceAfter || index + 1 == bytes.count || bytes[index + 1] != 32
    }

    private func endsCell(at index: Int) -> Bool {
        index >= bytes.count || bytes[index] == 10 || bytes[index] == 13 || isSeparator(at: index)
    }

    private func skippingSpaces(from start: Int) -> Int {
        var index = start
        while !endsCell(at: index) {
            let isNoBreak = bytes[index] == 0xC2 && bytes[index...].starts(with: [0xC2, 0xA0])
            guard bytes[index] == 32 || isNoBreak else { break }
            index += isNoBreak ? 2 : 1
        }
        return index
    }

    private mutating func cell() throws(Invalid) -> String {
        let first = skippingSpaces(from: position)
        if first < bytes.count, bytes[first] == UInt8(ascii: "\""), let text = try quotedCell(from: first + 1) {
            return text
        }
        let start = position
        let (end, text) = bytes.withUnsafeBufferPointer { all in
            guard let byte = all.baseAddress else { return (start, "") }
            let (count, first, second) = (all.count, mark[0], mark.count > 1 ? mark[1] : 0)
            var end = start
            // Few bytes can end a cell, and only those are looked at closely.
            while end < count {
                let couldDivide = byte[end] == first && (second == 0 || end + 1 < count && byte[end + 1] == second)
                if byte[end] <= 13 || couldDivide, endsCell(at: end) { break }
                end += 1
            }
            return (end, String(decoding: UnsafeBufferPointer(start: byte + start, count: end - start), as: UTF8.self))
        }
        position = end
        return text
    }

    /// Gives `nil` for a cell such as `"Hello" he said`, whose quotation marks are part of its text.
    private mutating func quotedCell(from start: Int) throws(Invalid) -> String? {
        var text: [UInt8] = []
        var (index, hasBreak, hasSeparator) = (start, false, false)
        while index < bytes.count {
            let byte = bytes[index]
            // A cell that runs over both a line's end and a separator has swallowed another card.
            if forgivesQuotes {
                (hasBreak, hasSeparator) = (
                    hasBreak || byte == 10 || byte == 13, hasSeparator || isSeparator(at: index)
                )
                if hasBreak, hasSeparator { return nil }
            }
            index += 1
            if byte == 13 {
                if index == bytes.count || bytes[index] != 10 { text.append(10) }
            } else if byte != UInt8(ascii: "\"") {
                text.append(byte)
            } else if index < bytes.count, bytes[index] == byte {
                text.append(byte)
                index += 1
            } else if endsCell(at: skippingSpaces(from: index)) {
                position = skippingSpaces(from: index)
                return String(decoding: text, as: UTF8.self)
            } else if text.contains(10) {
                break
            } else {
                return nil
            }
        }
        if forgivesQuotes { return nil }
        throw Invalid(
            .unclosedQuote, "Row \(rowNumber) opens a quotation mark that is never closed. Close it, or remove it.")
    }
}
