import SwotRules

/// The cards in a file of any kind that can be imported, as plain text for a person to check.
package struct CardFile {
    package struct Card {
        package var text: CardText
        /// The stack's title. A deck inside another is `Outer::Inner`.
        package var stack: String
        /// The names of the pictures and sounds on each side.
        package var frontMedia: [String] = []
        package var backMedia: [String] = []
        /// Anki's GUID for the note, and the card's number within it. Together they outlive edits and exports.
        package var origin: (guid: String, ordinal: Int)?
        package var isSuspended = false
        package var reviews: [(time: Instant, rating: Rating)] = []
    }

    package let format: String
    package var cards: [Card] = []
    /// The media files that came with the cards, each with its entry in the zip.
    package var media: [(name: String, entry: String)] = []
    /// What was assumed, or cannot be carried over.
    package var warnings: [String] = []

    package static func read(_ path: String) throws -> CardFile {
        try CardFile(CardSource(path: path, name: path), title: CardSource.title(of: path))
    }
}

extension CardFile {
    init(_ source: CardSource, title: String) throws {
        switch source {
        case .package(let package): try self.init(format: "anki", notes: package)
        case .ankiText(let text): try self.init(format: "anki-text", notes: text)
        case .workbook(let format, let sheets): try self.init(format: format, sheets: sheets, title: title)
        case .table(let table):
            let isCSV = [.comma, .semicolon].contains(table.separator)
            self.init(format: table.separator == .tab ? "tsv" : isCSV ? "csv" : "text")
            let found = TableCards(table)
            if let fault = found.faults.first { throw fault }
            cards = found.cards.map { Card(text: $0.text, stack: title) }
            warnings = found.warnings
        }
    }

    private init(format: String, notes: some AnkiNotes) throws {
        var (cards, losses): ([Card], Losses) = ([], Losses())
        var maker = CardMaker(media: Set(notes.media.map(\.name)))
        try notes.each(losses: &losses, expect: { _ in }, { cards.append(try maker.card($0, losses: &$1)) })
        self.init(format: format, cards: cards, media: notes.media, warnings: losses.warnings)
    }
}
