import SwotRules

extension RowReader {
    /// A reader of the rows after the one that names these columns, and all the names in that row.
    static func pastHeadings(_ headings: [String], in bytes: [UInt8]) throws(Invalid) -> (RowReader, names: [String]) {
        for separator in [Separator.comma, .semicolon, .tab, .bar] {
            var reader = RowReader(bytes, separator: separator, mostCells: .max)
            while let row = try? reader.next(), row.number <= 20 {
                let names = row.cells.map { $0.folded.swapping(" ", for: "_") }
                if headings.allSatisfy(names.contains) { return (reader, names) }
            }
        }
        let wanted = headings.dropLast().joined(separator: ", ") + " and " + headings.suffix(1).joined()
        throw Invalid(.noHeadings, "The first row must name the columns \(wanted).")
    }
}

extension String {
    /// Data frames write whole numbers as `3.0` when a column has a gap.
    var wholeNumber: Int64? { Int64(self) ?? (hasSuffix(".0") ? Int64(dropLast(2)) : nil) }
}
