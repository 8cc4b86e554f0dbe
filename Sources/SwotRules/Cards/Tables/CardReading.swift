/// The cards in a text or a workbook, with every decision that was made on the way.
///
/// The device, the server and the command all read through this, and a preview shows what would be stored.
package struct CardReading: Sendable {
    package struct Card: Sendable {
        package let row: Int
        package let text: CardText
        /// Empty unless the file names it.
        package var stack: String

        package init(row: Int, text: CardText, stack: String) { (self.row, self.text, self.stack) = (row, text, stack) }
    }

    package typealias Sheet = (name: String, rows: [(number: Int, cells: [String])])

    private static let sampleBytes = 1 << 14

    package private(set) var form: CardForm
    package private(set) var separator: Separator?
    private(set) var cardSeparator: Separator?
    package var cards: [Card] = []
    /// The rows that make no card, each with its cause.
    package private(set) var faults: [Invalid] = []
    /// What was assumed or passed over, for the learner to check.
    package var warnings: [Sentence] = []
    package var doubts: [Doubt] = []
    /// How each table was laid out, as the preview shows it.
    var tables: [TableLayout] = []
    /// The name of the sheet in hand, while one of several is being read.
    var sheet = ""
    /// How well the reader explains the whole text, from 0 to about 1000.
    var score = 0

    package init(_ form: CardForm) { self.form = form }

    /// Reads text in the chosen form, or in the one that explains it best.
    /// `picture` gives the markup for a picture that Markdown names, if it came with the text.
    package init(text: String, choices: ImportChoices, picture: @escaping (String, String) -> String? = { _, _ in nil })
        throws(Invalid)
    {
        try Table.checkSize(text.utf8.count)
        let text = (text.opens(with: "\u{FEFF}") ? text.without(first: 3) : text).withoutColourCodes
        let isTable = choices.form == .table || choices.form == nil && choices.cardSeparator != nil
        var (readings, refusal): ([CardReading], Invalid?) = ([], nil)
        if isTable || choices.form == nil {
            do {
                readings = [try CardReading(table: text, choices: choices, markdown: nil)]
            } catch {
                if isTable || error.code.opens(with: "tooMany") { throw error }
                refusal = error
            }
        }
        // What a spreadsheet saved needs no second opinion.
        let isSettled = readings.contains { $0.separator?.isSaved == true && $0.score >= 950 }
        if !isTable, !isSettled {
            guard text.utf8.count(where: { $0 == 10 }) <= Table.mostRows * 5 else {
                throw Invalid(.tooManyRows, "There are more than \(Table.mostRows) rows. Split the table in two.")
            }
            let markdown = CardMarkdown(picture: picture)
            var forms = choices.form.map { [$0] } ?? (choices.separator == nil ? CardForm.allCases : [.list])
            // Of a long text that is a good table, the start shows whether any other reader has a chance.
            if text.utf8.count > Self.sampleBytes, let table = readings.first, table.faults.isEmpty {
                let start = TypedText(
                    String(decoding: text.utf8.prefix(Self.sampleBytes), as: UTF8.self), markdown: markdown)
                forms.removeAll { (start.read(as: $0, choices: choices)?.score ?? 0) + 200 < table.score }
            }
            if !forms.isEmpty {
                let notes = TypedText(text, markdown: markdown)
                readings += forms.compactMap { notes.read(as: $0, choices: choices) }.filter {
                    choices.form != nil || $0.score >= 200
                }
            }
        }
        let ranked = readings.enumerated().sorted { ($0.element.score, $1.offset) > ($1.element.score, $0.offset) }.map
        { $0.element }
        guard let best = ranked.first, refusal == nil || best.score >= 400 else {
            throw refusal ?? Invalid(.noRows, "No cards are written that way here. Choose another format.")
        }
        self = best
        if choices.form == nil, MultipleChoice.isLikely(in: text) {
            let question: Sentence =
                "This looks like multiple-choice questions, which make poor cards. Import them under Question banks instead."
            doubts.insert(Doubt(question, key: "format", taken: form.json), at: 0)
        } else if let rival = ranked.dropFirst().first, rival.score + 60 > score, !rival.cards.isEmpty,
            rival.cards.count != cards.count
        {
            let question: Sentence =
                "One way of reading this gives \(cards.count) cards, and was taken. Another gives \(rival.cards.count)."
            doubts.insert(Doubt(question, key: "format", taken: form.json, other: rival.form.json), at: 0)
        } else if score < 500, choices.form == nil, choices.separator == nil, !cards.isEmpty {
            doubts.insert(
                Doubt(
                    "Much of this does not look like cards, so its format is a guess.", key: "format", taken: form.json),
                at: 0)
        }
    }

    init(table text: String, choices: ImportChoices, markdown: CardMarkdown?) throws(Invalid) {
        let table = try Table(text: text, choices: choices)
        self.init(markdown == nil ? .table : .list)
        (separator, cardSeparator) = (table.separator, table.cardSeparator)
        add(table, chosen: choices.table(0), markdown: markdown)
        score = min(table.fit * (cards.count * 2 + faults.count) / max(1, (cards.count + faults.count) * 2), 1000)
        // Rows that all have as many cells were saved as a table, however many of them are unfinished.
        let isEven = table.rows.allSatisfy {
            $0.width == table.rows[0].width && $0.written.dropFirst().first?.utf8.first != 32
        }
        if isEven, table.rows.count > 2, separator?.isSaved == true { score = max(score, 900) }
        // Fronts that are nearly all "Q" or "A" are labels.
        if separator == .colon,
            cards.prefix(50).count(where: { Heading($0.text.front) != nil }) * 3 > min(cards.count, 50) * 2
        {
            score /= 2
        }
    }

    /// Each sheet is a table. With several, each is a stack of its own, and one that is no table is passed over.
    package init(sheets: [Sheet], choices: ImportChoices) throws(Invalid) {
        self.init(.table)
        var (refusal, starts): (Invalid?, [(name: String, card: Int)]) = (nil, [])
        for (index, sheet) in sheets.enumerated() {
            let chosen = choices.table(index)
            do {
                if !chosen.isLeftOut {
                    let table = try Table(sheet: sheet.rows, headingRow: chosen.headingRow)
                    starts.append((sheet.name, cards.count))
                    add(table, named: sheets.count > 1 ? sheet.name : "", chosen: chosen)
                    continue
                }
            } catch {
                refusal = refusal ?? error
                warnings.append("The sheet “\(sheet.name)” was left out. \(error.words)")
            }
            tables.append(TableLayout(name: sheet.name))
        }
        guard !starts.isEmpty else {
            throw refusal ?? Invalid(.noRows, "There is no sheet with anything on it here. Add some rows.")
        }
        guard starts.count > 1 else { return }
        for (start, end) in zip(starts, starts.dropFirst().map { $0.card } + [cards.count]) {
            for index in start.card..<end where cards[index].stack.isEmpty { cards[index].stack = start.name }
        }
    }

    /// Takes in another file of the same zip.
    package mutating func add(_ other: CardReading, from name: String, stack: String) {
        cards += other.cards.map { Card(row: $0.row, text: $0.text, stack: $0.stack.isEmpty ? stack : $0.stack) }
        faults += other.faults.map { Invalid($0.cause, "“\(name)”: \($0.words)") }
        warnings += (other.doubts.map { $0.question } + other.warnings).map { "“\(name)”: \($0)" }
    }

    /// Checks a card against the limits. One that is too long for plain text is kept whole as markup.
    mutating func add(_ text: CardText, row: Int, stack: String = "") {
        let isLong =
            !text.isRich && (text.front.isLong || text.back.isLong)
        guard !text.front.isDamaged, !text.back.isDamaged else {
            return refuse(
                Invalid(.badEncoding, "Row \(row) has a damaged character. Choose another encoding, or type it again.")
            )
        }
        do {
            var checked = try CardText(
                front: isLong ? text.front.asMarkup : text.front, back: isLong ? text.back.asMarkup : text.back,
                tags: text.tags, isRich: text.isRich || isLong)
            let limit = TextLimit("A field", longest: 5000, isOptional: true)
            for extra in text.more {
                checked.more.append(ExtraField(name: extra.name, text: try limit.check(extra.text)))
            }
            cards.append(Card(row: row, text: checked, stack: stack))
        } catch {
            refuse(Invalid(error.cause, "Row \(row): \(error.words)"))
        }
    }

    mutating func refuse(_ fault: Invalid) { faults.append(Invalid(fault.cause, fault.words.onSheet(sheet))) }

    /// Whether each card says the same as an earlier one of its stack, or as one of these.
    func duplicates(of existing: [CardText]) -> [Bool] {
        let held = Set(existing.map { $0.duplicateKey })
        var seen = Set<String>()
        return cards.map { card in
            let key = card.text.duplicateKey
            return held.contains(key) || !seen.insert(card.stack + "\n" + key).inserted
        }
    }

    /// The cards to store, unless the faults forbid it.
    package func accepted(by choices: ImportChoices, beside existing: [CardText] = []) throws(Invalid) -> [Card] {
        if !choices.refusesNothing, let fault = faults.first,
            cards.isEmpty || !(choices.skipsFaults ?? (faults.count <= cards.count))
        {
            throw fault
        }
        let kept = choices.skipsDuplicates ? zip(cards, duplicates(of: existing)).filter { !$0.1 }.map { $0.0 } : cards
        guard !kept.isEmpty || choices.refusesNothing else {
            throw Invalid(.noRows, "There are no new cards here to import.")
        }
        return kept
    }

    /// All that the preview says, for where there is none.
    package var remarks: [String] {
        let more = faults.count > 100 ? ["More rows were skipped: \(faults.count - 100)."] : []
        let said = (doubts.map { $0.question } + warnings).map { $0.english }
        return said + faults.prefix(100).map { "Skipped: " + $0.message } + more
    }

    /// The first cards, and each decision. `total` is for a package, of which only the first cards are here.
    package func preview(by choices: ImportChoices, beside existing: [CardText] = [], of total: Int? = nil) -> JSON {
        CardPreview(of: self, by: choices, beside: existing, total: total).json
    }
}

extension Sentence {
    /// The same, after the name of the sheet that it is about, if that has one.
    package func onSheet(_ name: String) -> Sentence { name.isEmpty ? self : "Sheet “\(name)”: \(self)" }
}

extension String {
    fileprivate var isDamaged: Bool { holds("\u{FFFD}") }
    fileprivate var isLong: Bool { utf8.count > 5000 && unicodeScalars.count > 5000 }
}
