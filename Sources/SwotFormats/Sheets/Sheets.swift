import SwotRules

/// The text of a workbook's sheets, gathered a cell at a time within the limits of one table.
struct Sheets {
    struct Sheet {
        let name: String
        let isHidden: Bool
        var rows: [(number: Int, cells: [String])] = []
    }

    private(set) var all: [Sheet] = []
    private var size = 0

    mutating func begin(_ name: String, isHidden: Bool) { all.append(Sheet(name: name, isHidden: isHidden)) }

    /// Rows are counted from 1 and columns from 0.
    mutating func put(_ text: String, row: Int, column: Int) throws(Invalid) {
        guard !text.isEmpty, let sheet = all.indices.last else { return }
        guard (0..<RowReader.mostColumns).contains(column) else {
            throw Invalid("tooManyColumns", "Row \(row) has more than \(RowReader.mostColumns) columns. Remove some.")
        }
        if all[sheet].rows.last?.number != row { all[sheet].rows.append((row, [])) }
        let last = all[sheet].rows.count - 1
        let added = max(0, column + 1 - all[sheet].rows[last].cells.count)
        size += text.utf8.count + added
        try Table.checkSize(size)
        guard last <= Table.mostRows else {
            throw Invalid("tooManyRows", "There are more than \(Table.mostRows) rows. Split the table in two.")
        }
        all[sheet].rows[last].cells += repeatElement("", count: added)
        all[sheet].rows[last].cells[column] = text
    }
}

extension CardFile {
    /// Each sheet is a table. With several, each is a stack of its own, and one that is no table is passed over.
    init(format: String, sheets: Sheets, title: String) throws(Invalid) {
        self.init(format: format)
        let filled = sheets.all.filter { !$0.rows.isEmpty }
        warnings = filled.filter(\.isHidden).map { "The hidden sheet “\($0.name)” was left out." }
        var tables: [(name: String, table: Table)] = []
        var refusal: Invalid?
        for sheet in filled where !sheet.isHidden {
            do {
                tables.append((sheet.name, try Table(sheet: sheet.rows)))
            } catch {
                refusal = refusal ?? error
                warnings.append("The sheet “\(sheet.name)” was left out. \(error.message)")
            }
        }
        guard !tables.isEmpty else {
            throw refusal ?? Invalid("noRows", "There is no sheet with anything on it here. Add some rows.")
        }
        for (name, table) in tables {
            let found = TableCards(table)
            let place = filled.count > 1 ? "Sheet “\(name)”: " : ""
            if let fault = found.faults.first { throw Invalid(fault.code, place + fault.message) }
            cards += found.cards.map { Card(text: $0.text, stack: tables.count > 1 ? name : title) }
            warnings += found.warnings.map { place + $0 }
        }
    }
}
