extension CardReading {
    /// Adds a table's cards, from the chosen columns or from those that its headings and contents suggest.
    mutating func add(_ table: Table, named name: String = "", chosen: TableChoices, markdown: CardMarkdown? = nil) {
        let columns = TableColumns(of: table, chosen: chosen)
        let (width, mark) = (table.width, table.separator?.mark ?? "")
        var (notes, asked) = (table.warnings, table.doubts)
        sheet = name
        defer { sheet = "" }

        // Quizlet writes a definition's line breaks as they are.
        let canJoin = table.separator != nil && columns.used.count == 2 && table.rows.contains { $0.width == 1 }
        let joins = canJoin && chosen.joinsLines ?? (table.separator == .tab)
        let rows = joins ? Self.joiningLines(of: table.rows) : table.rows
        if chosen.joinsLines == nil, rows.count < table.rows.count,
            let first = table.rows.first(where: { $0.width == 1 })
        {
            let question: Sentence =
                "Row \(first.number) (\(first.quoted)) has no tab, so it and any like it were read as more of the card above."
            asked.append(Doubt(question, key: "joinsLines", taken: true.json, other: false.json))
        }

        let extras = columns.extras.map { (column: $0, name: table.heading(of: $0)) }
        var mended: [Int] = []
        for row in rows {
            guard table.mayHaveStrays, row.cells.dropFirst(width).contains(where: { !$0.isEmpty }) else {
                add(row, by: columns, extras: extras, markdown: markdown)
                continue
            }
            guard width == 2 else {
                let advice: Sentence = "Put quotation marks round any cell that holds “\(mark)”."
                refuse(Invalid(.extraCells, "Row \(row.number) has more cells than the other rows. \(advice)"))
                continue
            }
            let last = row.cells.lastIndex { !$0.isEmpty } ?? 1
            let cells = [row[0], row.written[1...last].joined(separator: mark)]
            add(TableRow(number: row.number, written: cells), by: columns, extras: extras, markdown: markdown)
            // A run of spaces is one gap, however long it is.
            if table.separator?.isGap != true { mended.append(row.number) }
        }
        if let first = mended.first {
            notes.append(
                mended.count == 1
                    ? "Row \(first) has more than one “\(mark)”. The first one was taken as the divide."
                    : "Row \(first) and \(mended.count - 1) more have more than one “\(mark)”. The first one was taken as the divide."
            )
        }

        func called(_ column: Int) -> String {
            table.heading(of: column).isEmpty ? "column \(column + 1)" : table.heading(of: column).quotedStart
        }
        if table.hasOptions, chosen.back == nil {
            let question: Sentence =
                "These look like questions with options, which belong in a question bank. As cards, they lose their options."
            asked.append(Doubt(question, key: "back", taken: columns.back.json))
        } else if columns.isGuess {
            let question: Sentence =
                "The fronts were taken from \(called(columns.front)) and the backs from \(called(columns.back)), but other columns could be meant."
            asked.append(Doubt(question, key: "front", taken: columns.front.json))
        }
        if !extras.isEmpty {
            let names = columns.extras.map(called).joined(separator: ", ")
            notes.append("Columns kept as fields, which the cards do not show: \(names).")
        }
        if !columns.leftOut.isEmpty {
            let names = columns.leftOut.prefix(20).map(called).joined(separator: ", ")
            notes.append("Columns left out, since there are so many: \(names).")
        }
        for note in notes { warnings.append(note.onSheet(name)) }
        for doubt in asked {
            var placed = Doubt(doubt.question.onSheet(name), key: doubt.key, taken: doubt.taken, other: doubt.other)
            placed.table = doubt.key == "separator" ? nil : tables.count
            doubts.append(placed)
        }
        tables.append(Self.layout(of: table, named: name, columns: columns, joinsLines: canJoin ? joins : nil))
    }

    private static func joiningLines(of rows: [TableRow]) -> [TableRow] {
        var runs: [[TableRow]] = []
        for row in rows {
            // A line that stands apart above a card is more likely a title.
            if row.width == 1, !row.followsBlankRow, runs.last?[0].filled == 2 {
                runs[runs.count - 1].append(row)
            } else {
                runs.append([row])
            }
        }
        return runs.map { run in
            guard run.count > 1, let last = run[0].cells.lastIndex(where: { !$0.isEmpty }) else { return run[0] }
            let back = ([run[0][last]] + run.dropFirst().map { $0[0] }).joined(separator: "\n")
            return TableRow(number: run[0].number, written: Array(run[0].written[..<last]) + [back])
        }
    }

    private mutating func add(
        _ row: TableRow, by columns: TableColumns, extras: [(column: Int, name: String)], markdown: CardMarkdown?
    ) {
        func cell(_ column: Int?) -> String { column.map { Self.unguarded(row[$0]) } ?? "" }
        let (front, back, tags) = (cell(columns.front), cell(columns.back), Tags.split(cell(columns.tags)))
        guard !front.isEmpty, !back.isEmpty else {
            let side = front.isEmpty ? "front" : "back"
            return refuse(
                Invalid(.emptySide, "Row \(row.number) (\(row.quoted)) has no \(side). Fill it in, or remove the row.")
            )
        }
        var text = markdown?.card(front, back, tags: tags) ?? CardText(storedFront: front, back: back, tags: tags)
        if columns.markup.contains(where: { !row[$0].isEmpty }) {
            let kept = CardText(
                storedFront: cell(columns.markup[0]), back: cell(columns.markup[1]), tags: [], isRich: true)
            // Words that were changed in a spreadsheet count for more than the formatting that they had.
            func markup(_ words: String) -> String {
                words == kept.cell(.front) ? kept.front : words == kept.cell(.back) ? kept.back : words.asMarkup
            }
            let markedBack = back == kept.cell(.back) && columns.back > columns.front ? kept.back : markup(back)
            text = CardText(storedFront: markup(front), back: markedBack, tags: tags, isRich: true)
        }
        text.more = extras.map { ExtraField(name: $0.name, text: cell($0.column)) }
        add(text, row: row.number, stack: cell(columns.stack))
    }

    /// An export puts an apostrophe before a cell that a spreadsheet would run as a formula.
    private static func unguarded(_ cell: String) -> String {
        guard cell.utf8.first == UInt8(ascii: "'"),
            let first = cell.unicodeScalars.first(where: { !$0.isBlank && $0 != "'" }),
            "=+-@".unicodeScalars.contains(first)
        else { return cell }
        return String(cell.unicodeScalars.dropFirst())
    }

    private static func layout(of table: Table, named name: String, columns: TableColumns, joinsLines: Bool?)
        -> TableLayout
    {
        func start(_ text: String) -> String { String(text.unicodeScalars.prefix(40)) }
        let available = Set(columns.used.prefix(50) + [columns.front, columns.back]).sorted().map { column in
            let example = table.rows.first { !$0[column].isEmpty }?[column] ?? ""
            return TableLayout.Column(index: column, heading: start(table.heading(of: column)), example: start(example))
        }
        let top = table.top.map { row in
            TableLayout.Row(row: row.number, text: start(row.cells.filter { !$0.isEmpty }.joined(separator: ", ")))
        }
        let taken = TableLayout.Taken(
            headingRow: table.headings?.number ?? 0, front: columns.front, back: columns.back, tags: columns.tags ?? -1,
            stack: columns.stack ?? -1, joinsLines: joinsLines)
        return TableLayout(name: name, top: top, available: available, taken: taken)
    }
}
