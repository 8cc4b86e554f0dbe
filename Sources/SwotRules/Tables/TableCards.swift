/// Which columns of a table, counted from 0, become which part of a card.
public struct ColumnChoice: Equatable, Sendable, JSONConvertible {
    let front: Int
    let back: Int
    let tags: Int?

    init(front: Int, back: Int, tags: Int?) {
        self.front = front
        self.back = back
        self.tags = tags
    }

    /// Reads `front`, `back` and perhaps `tags`.
    public init(json: JSON) throws(Invalid) {
        let columns = 0...RowReader.mostColumns
        front = try json.read("front", in: columns)
        back = try json.read("back", in: columns)
        tags = json["tags"].isNull ? nil : try json.read("tags", in: columns)
    }

    /// `front`, `back` and `tags`.
    public var json: JSON { ["front": front.json, "back": back.json, "tags": tags.json] }
}

/// The cards in a table.
public struct TableCards: Sendable {
    /// The cards, each with the number of its row.
    public private(set) var cards: [(row: Int, text: CardText)] = []
    /// The rows that make no card, each with its cause.
    public private(set) var faults: [Invalid] = []
    /// What was assumed or passed over, for the learner to check.
    public private(set) var warnings: [String]
    /// The columns that were used.
    public let columns: ColumnChoice

    /// Takes the cards from the given columns, or from those that the headings or the contents suggest.
    public init(_ table: Table, columns chosen: ColumnChoice? = nil) {
        columns = chosen ?? table.suggestedColumns
        warnings = table.warnings
        let width = table.width
        var joined: [Int] = []
        for row in table.rows {
            var cells = row.cells
            if table.separator != .tab, cells.dropFirst(width).contains(where: { !$0.isEmpty }) {
                guard width == 2 else {
                    let advice = "Put quotation marks round any cell that holds “\(table.separator.mark)”."
                    faults.append(
                        Invalid("extraCells", "Row \(row.number) has more cells than the other rows. \(advice)"))
                    continue
                }
                let last = cells.lastIndex { !$0.isEmpty } ?? 1
                cells = [cells[0], row.written[1...last].joined(separator: table.separator.mark).trimmed]
                // A run of spaces is one gap, however long it is.
                if table.separator != .spaces { joined.append(row.number) }
            }
            add(cells, of: row)
        }
        if let first = joined.first {
            let which = joined.count == 1 ? "Row \(first) has" : "Row \(first) and \(joined.count - 1) more have"
            warnings.append("\(which) more than one “\(table.separator.mark)”. The first one was taken as the divide.")
        }
    }

    private mutating func add(_ cells: [String], of row: TableRow) {
        func cell(_ column: Int) -> String { column < cells.count ? Self.unguarded(cells[column]) : "" }
        let (front, back) = (cell(columns.front), cell(columns.back))
        guard !front.isEmpty, !back.isEmpty else {
            let side = front.isEmpty ? "front" : "back"
            let message = "Row \(row.number) (\(row.quoted)) has no \(side). Fill it in, or remove the row."
            return faults.append(Invalid("emptySide", message))
        }
        do {
            let tags = columns.tags.map { Tags.split(cell($0)) } ?? []
            cards.append((row.number, try CardText(front: front, back: back, tags: tags)))
        } catch {
            faults.append(Invalid(error.code, "Row \(row.number): \(error.message)"))
        }
    }

    /// An export puts an apostrophe before a cell that a spreadsheet would run as a formula.
    private static func unguarded(_ cell: String) -> String {
        guard cell.utf8.first == UInt8(ascii: "'"),
            let first = cell.unicodeScalars.first(where: { !$0.isBlank && $0 != "'" }),
            "=+-@".unicodeScalars.contains(first)
        else { return cell }
        return String(cell.unicodeScalars.dropFirst())
    }
}

extension Table {
    /// How many columns the table has, leaving out cells that only a stray separator made.
    var width: Int {
        if separator == .spaces { return 2 }
        return max(2, headings?.count ?? rows.map { $0.cells.count }.commonest ?? 2)
    }

    /// The columns that hold anything.
    var usedColumns: [Int] {
        var isUsed = [Bool](repeating: false, count: RowReader.mostColumns)
        for row in rows {
            for column in row.cells.indices where !row.cells[column].isEmpty { isUsed[column] = true }
        }
        if separator == .spaces { return [0, 1] }
        return isUsed.indices.filter { isUsed[$0] && (separator == .tab || $0 < width) }
    }

    /// The headings, or else the numbers, of the columns that make no part of a card unless they are chosen.
    package var unusedColumns: [String] {
        let taken = suggestedColumns
        return usedColumns.filter { $0 != taken.front && $0 != taken.back && $0 != taken.tags }
            .map { heading(of: $0).isEmpty ? "column \($0 + 1)" : heading(of: $0) }
    }

    func heading(of column: Int) -> String { headings.flatMap { column < $0.count ? $0[column] : nil } ?? "" }

    var suggestedColumns: ColumnChoice {
        let used = usedColumns
        // A column that is headed as a side but left empty is a fault to report, not a reason to take another.
        let candidates = used + Array((headings ?? []).indices)
        func first(_ kind: Heading) -> Int? { candidates.first { Heading(heading(of: $0)) == kind } }
        let tags = used.count > 2 ? first(.tags) : nil
        var sides = used.filter { $0 != tags && Heading(heading(of: $0)) != .bookkeeping }
        if sides.count > 2, countsRows(sides[0]) { sides.removeFirst() }
        if sides.count < 2 { sides = used }
        let namedBack = first(.back)
        let front = first(.front) ?? sides.first { $0 != namedBack } ?? 0
        let back = namedBack ?? sides.first { $0 != front } ?? front + 1
        return ColumnChoice(front: front, back: back, tags: tags)
    }

    /// Whether a column only numbers the rows, from 0 or 1.
    private func countsRows(_ column: Int) -> Bool {
        guard let start = Int(rows[0][column]), start == 0 || start == 1 else { return false }
        return rows.enumerated().allSatisfy { Int($1[column]) == start + $0 }
    }
}
