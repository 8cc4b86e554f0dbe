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

}

extension CardFile {
    /// Takes the cards that an import would store.
    private final class Collector: CardReceiver {
        var cards: [ImportedCard] = []
        var names: [ID<Media>: String] = [:]

        func expect(cards count: Int) { cards.reserveCapacity(count) }
        func take(_ card: ImportedCard) { cards.append(card) }
        func take(media bytes: [UInt8], format: MediaFormat, named name: String) -> ID<Media> {
            let id = ID<Media> { UInt64(names.count + 1) << 20 }
            names[id] = name
            return id
        }

        func media(in side: String) -> [String] {
            CardText(storedFront: side, back: "", tags: [], isRich: true).media.compactMap { names[$0] }
        }
    }

    package init(_ source: CardSource, name: String, choices: ImportChoices) throws {
        switch source.content {
        case .package(let package): try self.init(format: source.format, notes: package)
        case .ankiText(let text):
            try self.init(format: source.format, notes: text)
            warnings = [source.doubt?.question].compactMap { $0 } + warnings
        case .rows:
            let found = Collector()
            let warnings = try CardImport(source, name: name, choices: choices, into: found).losses
            let cards = found.cards.map { card in
                let text = card.text
                guard text.isRich else { return Card(text: text, stack: card.deck) }
                let sides = [Side.front, .back].map { text.written($0).swapping("[…]", for: "[...]") }
                return Card(
                    text: CardText(storedFront: sides[0], back: sides[1], tags: text.tags), stack: card.deck,
                    frontMedia: found.media(in: text.front), backMedia: found.media(in: text.back))
            }
            self.init(
                format: source.format, cards: cards, media: found.names.values.map { ($0, $0) }, warnings: warnings)
        }
    }

    private init(format: String, notes: some AnkiNotes) throws {
        var (cards, losses): ([Card], Losses) = ([], Losses())
        var maker = CardMaker(media: Set(notes.media.map(\.name)))
        try notes.each(losses: &losses, expect: { _ in }, { cards.append(try maker.card($0, losses: &$1)) })
        self.init(format: format, cards: cards, media: notes.media, warnings: losses.warnings)
    }
}
