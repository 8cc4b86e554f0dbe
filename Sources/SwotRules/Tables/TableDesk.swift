/// The table reader as a device calls it, in the form that ``Desk`` describes. The table is the call's attachment.
public enum TableDesk {
    private enum Call: String, CaseIterable, JSONConvertible {
        case fileKind, checkTableSize, previewTable, readTable
    }

    /// Answers a request.
    public static func respond(to request: [UInt8], attachment: [UInt8]) -> JSON {
        do {
            return ["result": try answer(JSON(parsing: request), attachment)]
        } catch {
            return ["error": error.json]
        }
    }

    private static func answer(_ request: JSON, _ bytes: [UInt8]) throws(Invalid) -> JSON {
        let call: Call = try request.read("call")
        if call == .fileKind { return FileKind(name: try request.read("name"), start: bytes).json }
        if call == .checkTableSize {
            try Table.checkSize(Int(clamping: try request.read("bytes", as: Int64.self)))
            return .null
        }
        let table = try Table(
            bytes: bytes, separator: request.read("separator"), hasHeadings: request.read("hasHeadings"))
        let found = TableCards(table, columns: try request.read("columns"))
        // A card is a duplicate when an earlier row, or a card that the stack already has, says the same.
        var seen = Set(try request.read("existing", or: [CardText]()).map { $0.duplicateKey })
        let isDuplicate = found.cards.map { !seen.insert($0.text.duplicateKey).inserted }
        let skipsDuplicates = try request.read("skipDuplicates", or: false)
        let cards = found.cards.indices.filter { !(skipsDuplicates && isDuplicate[$0]) }.map { found.cards[$0].text }
        if call == .previewTable { return preview(table, found, isDuplicate: isDuplicate, count: cards.count) }

        if let fault = found.faults.first, try !request.read("skipFaults", or: false) { throw fault }
        guard !cards.isEmpty else { throw Invalid("noRows", "There are no new cards here to import.") }
        return cards.json
    }

    private static func preview(_ table: Table, _ found: TableCards, isDuplicate: [Bool], count: Int) -> JSON {
        func row(_ index: Int) -> JSON {
            found.cards[index].text.json.adding([
                "row": found.cards[index].row.json, "duplicate": isDuplicate[index].json,
            ])
        }
        let duplicates = isDuplicate.indices.filter { isDuplicate[$0] }
        let columns = table.usedColumns.prefix(50).map { column -> JSON in
            let example = table.rows.first { !$0[column].isEmpty }?[column] ?? ""
            return ["index": column.json, "heading": table.heading(of: column).json, "example": example.json]
        }
        return [
            "separator": table.separator.json, "hasHeadings": (table.headings != nil).json,
            "available": .array(columns), "columns": found.columns.json, "count": count.json,
            "rows": .array(found.cards.indices.prefix(50).map(row)), "rowCount": found.cards.count.json,
            "duplicates": .array(duplicates.prefix(20).map(row)), "duplicateCount": duplicates.count.json,
            "faults": found.faults.prefix(5).map { $0.message }.json, "faultCount": found.faults.count.json,
            "warnings": found.warnings.json,
        ]
    }
}
