import SwotRules

/// The text of a workbook's sheets, gathered a cell at a time within the limits of one table.
struct Sheets {
    struct Sheet {
        let name: String
        let isHidden: Bool
        var rows: [(number: Int, cells: [String])] = []
    }

    /// Empty cells count too, up to the last of each row, since they take memory.
    private static let mostCells = 3_000_000

    private(set) var all: [Sheet] = []
    private var size = 0
    private var cells = 0

    mutating func begin(_ name: String, isHidden: Bool) { all.append(Sheet(name: name, isHidden: isHidden)) }

    /// Rows are counted from 1 and columns from 0.
    mutating func put(_ text: String, row: Int, column: Int) throws(Invalid) {
        guard !text.unicodeScalars.allSatisfy(\.isBlank), let sheet = all.indices.last else { return }
        guard (0..<RowReader.mostColumns).contains(column) else {
            throw Invalid(.tooManyColumns, "Row \(row) has more than \(RowReader.mostColumns) columns. Remove some.")
        }
        if all[sheet].rows.last?.number != row { all[sheet].rows.append((row, [])) }
        let last = all[sheet].rows.count - 1
        let added = max(0, column + 1 - all[sheet].rows[last].cells.count)
        size += text.utf8.count + added
        cells += added
        try Table.checkSize(size)
        guard cells <= Self.mostCells else {
            throw Invalid(
                .tooManyCells,
                "The sheet is too wide for its length: row \(row) reaches column \(WorkbookWriter.letters(of: column)). Delete the columns that you do not need."
            )
        }
        guard last <= Table.mostRows else {
            throw Invalid(.tooManyRows, "There are more than \(Table.mostRows) rows. Split the table in two.")
        }
        all[sheet].rows[last].cells += repeatElement("", count: added)
        all[sheet].rows[last].cells[column] = text
    }
}

extension Sheets {
    /// Gives `nil` for a zip that is no workbook.
    static func read(_ zip: ZipFile) throws -> (format: String, sheets: Sheets)? {
        if try ExcelWorkbook.mainPart(of: zip) != nil { return ("xlsx", try ExcelWorkbook(zip).sheets()) }
        return zip.has(OpenWorkbook.mainPart) ? ("ods", try OpenWorkbook.sheets(in: zip)) : nil
    }

    /// The same sheets with only their first rows.
    var start: Sheets {
        var start = self
        for index in all.indices { start.all[index].rows = Array(all[index].rows.prefix(200)) }
        return start
    }

    func reading(by choices: ImportChoices) throws(Invalid) -> CardReading {
        let filled = all.filter { !$0.rows.isEmpty }
        var reading = try CardReading(
            sheets: filled.filter { !$0.isHidden }.map { ($0.name, $0.rows) }, choices: choices)
        reading.warnings.insert(
            contentsOf: filled.filter(\.isHidden).map { "The hidden sheet “\($0.name)” was left out." }, at: 0)
        return reading
    }
}
