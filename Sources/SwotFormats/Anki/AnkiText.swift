import SwotRules

/// Anki's text export: a table of notes under lines such as `#separator:tab` and `#deck column:3`.
struct AnkiText: AnkiNotes {
    private static let columnKeys = FileKind.ankiHeaders.filter { $0.hasSuffix(" column") }
    /// Text that was copied from a chat or a web page may be between two of these.
    private static let fence = "```"
    private static let separators: [String: Separator] = [
        "tab": .tab, "comma": .comma, "semicolon": .semicolon, "pipe": .bar, "colon": .colon,
    ]

    private var header: [String: String] = [:]
    private var rows: [TableRow] = []
    private var columns: [String: Int] = [:]
    private let title: String
    /// Which of a note's fields is its back.
    private var backField = 1

    let media: [(name: String, entry: String)] = []

    /// Gives `nil` for text that has neither Anki's header lines nor its markup.
    init?(_ text: String, title: String) throws(Invalid) {
        self.title = title
        var rest = Markup(text.utf8)
        // Header lines leave their line ends behind, so that the rows keep their numbers.
        var body: [UInt8] = []
        while true {
            let ends = rest.prefix { $0 == 10 || $0 == 13 }
            body += ends
            rest = rest[ends.endIndex...]
            let line = rest.prefix { $0 != 10 && $0 != 13 }
            if header.isEmpty, line.starts(with: Self.fence.utf8) {
                rest = rest[line.endIndex...]
                continue
            }
            guard line.first == UInt8(ascii: "#"), let colon = line.firstIndex(of: UInt8(ascii: ":")),
                case let key = line[..<colon].dropFirst().text.folded, FileKind.ankiHeaders.contains(key)
            else { break }
            header[key] = line[(colon + 1)...].text
            rest = rest[line.endIndex...]
        }
        if header.isEmpty { header = BareNotes.header(for: rest) }
        guard !header.isEmpty else { return nil }
        body += rest
        try readRows(body)
        try findBacks()
    }

    private mutating func readRows(_ body: [UInt8]) throws(Invalid) {
        var separator = (header["separator"] == nil ? Separator.detect(in: body) : nil) ?? .tab
        if let name = header["separator"] {
            guard
                let declared = Self.separators[Self.word(name)]
                    ?? Self.separators.values.first(where: { name.hasPrefix($0.mark) })
            else { throw Invalid(.badHeader, "The separator “\(name)” cannot be read. Export with tabs or commas.") }
            separator = declared
        }
        for key in Self.columnKeys {
            guard let value = header[key] else { continue }
            guard let number = Int(Self.word(value)), (1...RowReader.mostColumns).contains(number) else {
                throw Invalid(.badHeader, "“#\(key):\(value)” must give a column's number, counted from 1.")
            }
            columns[key] = number - 1
        }
        var reader = RowReader(body, separator: separator)
        while let row = try reader.next() {
            rows.append(row)
            guard rows.count <= Table.mostRows else {
                throw Invalid(.tooManyRows, "There are more than \(Table.mostRows) notes. Export them as a package.")
            }
        }
    }

    /// The second field is the back, unless most notes leave it empty and fill a later one.
    private mutating func findBacks() throws(Invalid) {
        let notes = rows.prefix(1000).filter { row in
            row.width > 1 && !row[0].hasPrefix("#") && !row.cells.contains { $0.holds("{{c") }
        }
        let fields = (0..<(notes.map(\.cells.count).max() ?? 0)).filter { !columns.values.contains($0) }
        func isFilled(_ column: Int) -> Bool { notes.count { !$0[column].isEmpty } * 2 >= notes.count }
        guard fields.count > 1, notes.count > 2, !isFilled(fields[1]) else { return }
        guard let back = fields.dropFirst().firstIndex(where: isFilled) else {
            let first = notes.first { $0[fields[1]].isEmpty }?.number ?? 0
            throw Invalid(
                .emptySide,
                "Most rows have no back, such as row \(first). Fill them in, or export the deck as a package.")
        }
        backField = back
    }

    /// A spreadsheet that saves the file again pads each header line with separators.
    private static func word(_ value: String) -> String { String(value.folded.prefix { $0.isLetter || $0.isNumber }) }

    func bytes(ofMedia entry: String, atMost limit: Int) -> [UInt8] { [] }

    func each(losses: inout Losses, expect: (Int) -> Void, _ take: (AnkiCard, inout Losses) throws -> Void) throws {
        expect(rows.count)
        if backField != 1 {
            losses.remarks.append(
                "Most notes have nothing in field 2, so field \(backField + 1) was taken as the back.")
        }
        var (order, types) = (0, StockNoteTypes())
        let isHTML =
            header["html"].map { Self.word($0) == "true" }
            ?? rows.contains {
                $0.cells.contains { $0.holds("</") || $0.holds("<br") || $0.holds("<img") || $0.holds("&nbsp") }
            }
        // Lines of one cell above the first note are a title.
        let firstNote = rows.first { $0.filled > 1 || $0.cells.contains { $0.holds("{{c") } }?.number ?? 0
        for row in rows {
            let fields = row.cells.indices.filter { !columns.values.contains($0) }.map { row[$0] }
            let isComment =
                row.number < firstNote || header[BareNotes.key] == "\(row.number)"
                || row.filled == 1 && (row[0].hasPrefix("#") || row[0] == Self.fence)
            guard !isComment, row.cells.count == 1 || fields.contains(where: { !$0.isEmpty }) else {
                losses.add(.notANote, named: "Row \(row.number)")
                continue
            }
            func cell(_ key: String) -> String? { columns[key + " column"].flatMap { row[$0].isEmpty ? nil : row[$0] } }
            let written = fields.map { isHTML ? Markup($0.utf8) : PlainText.html(of: $0) }
            let note = AnkiNote(
                guid: cell("guid") ?? "", tags: AnkiNote.tags(in: "\(header["tags"] ?? "") \(cell("tags") ?? "")"),
                fields: written)
            let (layout, ordinals) = types.match(
                written, named: cell("notetype") ?? header["notetype"]?.trimmed, back: backField, losses: &losses)
            guard layout.type.kind == .cloze || fields.count > 1 else {
                if header[BareNotes.key] != nil {
                    losses.add(.notANote, named: "Row \(row.number)")
                    continue
                }
                throw Invalid(.oneColumn, "Row \(row.number) has only one field. Check the file's #separator line.")
            }
            let deck = cell("deck") ?? header["deck"]?.trimmed ?? title
            for ordinal in ordinals {
                let card = AnkiCard(
                    note: note, layout: layout, ordinal: ordinal, siblingCount: ordinals.count, deck: deck, order: order
                )
                try take(card, &losses)
                order += 1
            }
        }
        guard order > 0 else { throw Invalid(.noRows, "There is nothing here to import. Add some rows.") }
    }
}
