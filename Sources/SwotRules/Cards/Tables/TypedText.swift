/// Text that someone typed, perhaps in Markdown, which each form of card tries to explain.
struct TypedText {
    /// Without front matter, comments and what study plug-ins write for themselves.
    private(set) var lines: [TextLine]
    /// Whether the text says that it holds Obsidian's flashcards.
    let isMarked: Bool
    let markdown: CardMarkdown

    init(_ text: String, markdown: CardMarkdown) {
        // Text from a web page has no-break spaces, which would hide a bullet or a heading's mark.
        (lines, self.markdown) = (text.swapping("\u{A0}", for: " ").textLines, markdown)
        isMarked = ["#flashcard", "<!--SR:", " #card\n", "- flashcards"].contains { text.holds($0) }
        if lines.first?.text == "---", let end = lines.prefix(100).dropFirst().firstIndex(where: { $0.text == "---" }),
            !lines[1..<end].contains(where: { $0.text.opens(with: "Q:") }), lines[1].text.holds(":")
        {
            lines.removeFirst(end + 1)
        }
        let fences = lines.indices.filter {
            lines[$0].text.holds("```") && lines[$0].text.pieces(between: "```").count == 2
        }
        // A whole text that was copied from a chat is between two fences, and is no code.
        if fences.count == 2, lines[..<fences[0]].text.trimmed.isEmpty, lines[(fences[1] + 1)...].text.trimmed.isEmpty {
            lines = Array(lines[(fences[0] + 1)..<fences[1]])
        } else {
            for place in stride(from: 1, to: fences.count, by: 2) {
                let start = fences[place - 1] + (lines[fences[place - 1]].text.trimmed.opens(with: "```") ? 0 : 1)
                for index in start...fences[place] { lines[index].isCode = true }
            }
        }
        lines = lines.compactMap(Self.withoutAsides)
    }

    private static func withoutAsides(_ line: TextLine) -> TextLine? {
        guard !line.isCode, line.text.utf8.contains(where: { $0 == 60 || $0 == 35 || $0 == 58 }) else { return line }
        let parts = line.text.pieces(between: "<!--")
        var text = parts[0] + parts.dropFirst().map { $0.pieces(between: "-->").dropFirst().joined() }.joined()
        if text.holds("<summary>"), ["answer", "reveal"].contains(where: { text.lowercased().holds($0) }),
            !text.holds("?")
        {
            return nil
        }
        for tag in ["<details>", "</details>", "<summary>", "</summary>"] { text = text.swapping(tag, for: "") }
        text = text.pieces(between: " ").filter { !$0.opens(with: "#flashcard") }.joined(separator: " ")
        let isProperty =
            ["id:: ", "collapsed:: ", "card-"].contains { text.trimmed.opens(with: $0) } && text.holds(":: ")
        return isProperty || text.trimmed.isEmpty ? nil : TextLine(number: line.number, text: text.textLines[0].text)
    }

    /// The lines that a reader has to explain. Headings and rules may stand among cards of any form.
    private var wordy: [TextLine] { lines.filter { !$0.isBlank && !$0.isRule && $0.heading == nil } }

    /// Gives `nil` if no card is written that way.
    func read(as form: CardForm, choices: ImportChoices) -> CardReading? {
        var draft = Draft(reading: CardReading(form), markdown: markdown)
        switch form {
        case .table: return nil
        case .labelled: readLabelled(into: &draft)
        case .notes: readObsidian(into: &draft)
        case .markdownTable: readTables(choices, into: &draft)
        case .list: readList(choices, into: &draft)
        case .headings: readHeadings(into: &draft)
        case .paragraphs: readParagraphs(into: &draft)
        }
        var reading = draft.reading
        guard !reading.cards.isEmpty else { return nil }
        let wordy = wordy
        let unused = wordy.filter { !draft.used.contains($0.number) }
        // A reader whose marks are unmistakable loses less for the prose between its cards.
        let share = Int(Int64(wordy.count - unused.count) * 1000 / Int64(max(1, wordy.count)))
        reading.score = draft.floor + (draft.trust - draft.floor) * share / 1000
        if let first = unused.first {
            reading.warnings.append(
                "Lines left out because they are part of no card: \(unused.count), from line \(first.number) (\(first.text.trimmed.quotedStart))."
            )
        }
        return reading
    }

    /// A reading that is under way.
    struct Draft {
        var reading: CardReading
        let markdown: CardMarkdown
        /// The numbers of the lines that are explained.
        var used = Set<Int>()
        /// The score if every line is explained, and if hardly any is.
        var trust = 1000
        var floor = 0

        mutating func add(_ front: String, _ back: String, tags: [String] = [], from lines: [TextLine]) {
            let row = lines.first?.number ?? 0
            for line in lines { used.insert(line.number) }
            // Anki's gaps may be typed in a card of any form, whose other side then goes with them.
            let areInFront = front.holds("{{c1::")
            if areInFront || back.holds("{{c1::"),
                case let gapped = TypedText.gapCards(in: areInFront ? front : front + "\n" + back), !gapped.isEmpty
            {
                for sides in gapped {
                    reading.add(markdown.card(sides.0, sides.1 + (areInFront ? "\n" + back : ""), tags: tags), row: row)
                }
                return
            }
            guard !front.trimmed.isEmpty, !back.trimmed.isEmpty else {
                let (side, words) = (front.trimmed.isEmpty ? "front" : "back", (front + back).trimmed.quotedStart)
                return reading.refuse(
                    Invalid(.emptySide, "Row \(row) (\(words)) has no \(side). Fill it in, or remove the row."))
            }
            reading.add(markdown.card(front, back, tags: tags), row: row)
        }
    }

    private func readHeadings(into draft: inout Draft) {
        let starts = lines.indices.filter { lines[$0].heading != nil }
        let bodied = starts.filter { lines[($0 + 1)...].first { !$0.isBlank }.map { $0.heading == nil } == true }
        guard let level = bodied.compactMap({ lines[$0].heading?.level }).commonest else { return }
        var asking = 0
        for start in starts where lines[start].heading?.level == level {
            let body = lines[(start + 1)...].prefix { $0.heading?.level ?? 7 > level }.filter { !$0.isRule }
            let front = lines[start].heading?.words ?? ""
            if front.closes(with: "?") { asking += 1 }
            // What is above a line of `%` is more of the front.
            let middle = body.firstIndex { $0.text == "%" && !$0.isCode }
            let more = middle.map { "\n" + body[..<$0].text } ?? ""
            draft.add(front + more, body.dropFirst(middle.map { $0 + 1 } ?? 0).text, from: [lines[start]] + body)
        }
        // Headings over long runs of lines are more likely the names of groups.
        let count = draft.reading.cards.count
        let areRuled = count > 2 && lines.count { $0.isRule } >= count - 1
        draft.trust = asking * 2 > count || areRuled ? 980 : count < 2 ? 300 : draft.used.count <= count * 3 ? 850 : 600
    }

    private func readParagraphs(into draft: inout Draft) {
        let body = lines.filter { $0.heading == nil }
        let isDivide: (TextLine) -> Bool = { $0.isRule || $0.text == "%" }
        let paragraphs = body.paragraphs.map { Array($0.drop(while: isDivide)) }.filter { !$0.isEmpty }
        let isDivided: ([TextLine]) -> Bool = { $0.dropLast().contains(where: isDivide) }
        let divided = paragraphs.count(where: isDivided)
        // With no blank lines, or with one in every card, the rules are what stand between cards.
        let ruled = body.split(whereSeparator: isDivide).map { $0.filter { !$0.isBlank } }.filter { !$0.isEmpty }
        let usesDivides = divided > 1 && divided * 2 > paragraphs.count
        // Where one blank line parts the sides, more part the cards.
        var spaced: [[TextLine]] = []
        for paragraph in paragraphs {
            let isNear = spaced.last?.last.map { paragraph[0].number - $0.number == 2 } ?? false
            if isNear {
                spaced[spaced.count - 1] += [TextLine(number: 0, text: "%")] + paragraph
            } else {
                spaced.append(paragraph)
            }
        }
        if !usesDivides, spaced.count > 2, spaced.count(where: isDivided) * 2 > spaced.count {
            for block in spaced where block.count > 1 {
                let middle = block.firstIndex(where: isDivide) ?? 1
                draft.add(block[..<middle].text, block[middle...].filter { !isDivide($0) }.text, from: block)
            }
            draft.trust = 850
            return
        }
        let blocks = !usesDivides && ruled.count > 2 && ruled.count * 3 >= paragraphs.count ? ruled : paragraphs
        for block in blocks where block.count > 1 {
            let middle = usesDivides ? block.firstIndex(where: isDivide) ?? 1 : 1
            let front = middle == 1 ? block[0].item ?? block[0].text : block[..<middle].text
            draft.add(front, block[middle...].filter { !isDivide($0) }.text, from: block)
        }
        let count = draft.reading.cards.count
        let asking = blocks.count { $0[0].text.closes(with: "?") }
        draft.trust =
            usesDivides ? 980 : count < 2 ? 100 : asking * 2 > count ? 880 : draft.used.count == count * 2 ? 780 : 550
    }

    private func readList(_ choices: ImportChoices, into draft: inout Draft) {
        let items = lines.filter { $0.item != nil }
        guard let indent = items.map({ $0.indent }).min() else { return }
        func isNumbered(_ line: TextLine) -> Bool { line.text.trimmed.unicodeScalars.first?.isASCIIDigit == true }
        // Bullets among numbered items belong to the one above, even if they are not indented.
        let areNumbered = items.count(where: isNumbered) * 2 > items.count { $0.indent == indent }
        func isFront(_ line: TextLine) -> Bool {
            line.item != nil && line.indent == indent && (!areNumbered || isNumbered(line))
        }
        let entries = lines.indices.filter { isFront(lines[$0]) }.map { start in
            let body = lines[(start + 1)...].prefix {
                $0.isBlank || $0.indent > indent || $0.item != nil && !isFront($0)
            }
            return [lines[start]] + body.filter { !$0.isBlank }
        }
        guard entries.count(where: { $0.count > 1 }) * 2 <= entries.count else {
            for entry in entries {
                let back = entry.count == 2 ? entry[1].item ?? entry[1].text : entry.dropFirst().text
                draft.add(entry[0].item ?? "", back, from: entry)
            }
            draft.trust = entries.count > 1 ? 900 : 300
            return
        }
        // The other lines are left blank, so that the rows keep their numbers.
        var rows = [String](repeating: "", count: items.last?.number ?? 0)
        for line in items { rows[line.number - 1] = (line.item ?? "").swapping(":**", for: "**:") }
        var choices = choices
        if choices.tables.isEmpty { choices.tables = [TableChoices()] }
        choices.tables[0].headingRow = choices.tables[0].headingRow ?? 0
        guard let reading = try? CardReading(table: rows.joined(separator: "\n"), choices: choices, markdown: markdown)
        else { return }
        (draft.reading, draft.used, draft.trust) = (reading, Set(items.map { $0.number }), reading.score + 70)
    }

    private func readTables(_ choices: ImportChoices, into draft: inout Draft) {
        func cells(_ line: TextLine) -> [String] {
            let text = line.text.trimmed.swapping("\\|", for: "\u{1}")
            return text.without(first: text.opens(with: "|") ? 1 : 0, last: text.closes(with: "|") ? 1 : 0)
                .pieces(between: "|").prefix(100).map { $0.swapping("\u{1}", for: "|").trimmed }
        }
        func isRuled(_ line: TextLine) -> Bool {
            line.text.holds("|") && line.text.holds("-") && line.text.utf8.allSatisfy { "|-: \t".utf8.contains($0) }
        }
        // Tables with the same headings are one table.
        var tables: [[(number: Int, cells: [String])]] = []
        var index = 1
        while index < lines.count {
            defer { index += 1 }
            guard !lines[index].isCode, isRuled(lines[index]), lines[index - 1].text.holds("|") else { continue }
            let (head, body) = (lines[index - 1], lines[(index + 1)...].prefix { $0.text.holds("|") })
            let (headings, rows) = (cells(head), body.map { (number: $0.number, cells: cells($0)) })
            if let known = tables.firstIndex(where: { $0[0].cells == headings }) {
                tables[known] += rows
            } else if tables.count < 100 {
                tables.append([(head.number, headings)] + rows)
            } else {
                continue
            }
            for line in [head, lines[index]] + body { draft.used.insert(line.number) }
            index += body.count
        }
        for rows in tables {
            let chosen = choices.table(draft.reading.tables.count)
            let headingRow = chosen.headingRow ?? (rows[0].cells.allSatisfy { $0.isEmpty } ? 0 : rows[0].number)
            if let table = try? Table(sheet: rows, headingRow: headingRow) {
                draft.reading.add(table, chosen: chosen, markdown: markdown)
            } else {
                for row in rows { draft.used.remove(row.number) }
            }
        }
        (draft.trust, draft.floor) = (1100, 400)
    }
}

extension ArraySlice<TextLine> {
    var text: String { Array(self).text }
}
