import SwotRules

/// The cards that importing a file would store, as plain text for a person to check.
package struct CardFile {
    package struct Card {
        package let text: CardText
        /// The stack's title. A deck inside another is `Outer::Inner`.
        package let stack: String
        /// The names of the pictures and sounds on each side.
        package let frontMedia: [String]
        package let backMedia: [String]
        package let origin: (guid: String, ordinal: Int)?
        package let isSuspended: Bool
        package let reviews: [EarlierReviews.Review]
    }

    package let format: String
    package let cards: [Card]
    package let mediaCount: Int
    /// What was assumed, or cannot be carried over.
    package let warnings: [String]

    package init(_ source: CardSource, name: String, choices: ImportChoices) throws {
        let found = Collector()
        warnings = try CardImport(source, name: name, choices: choices, into: found).losses
        (format, cards, mediaCount) = (source.format, found.cards, found.names.count)
    }

    /// Stands where an import's last step would.
    private final class Collector: CardReceiver {
        var cards: [Card] = []
        var names: [ID<Media>: String] = [:]
        private var layouts: [ID<NoteType>: CardLayout] = [:]
        private var allowance = TextAllowance()

        func expect(cards count: Int) { cards.reserveCapacity(count) }

        func take(_ type: NoteType) { layouts[type.id] = CardLayout(type) }

        func take(_ card: ImportedCard) throws {
            let (note, layout) = (card.note, layouts[card.note.type] ?? .builtIn(orBasic: card.note.type))
            let text = layout.text(of: note, ordinal: card.ordinal, deck: card.deck)
            try allowance.spend(text.front.utf8.count + text.back.utf8.count)
            let plain =
                text.isRich
                ? CardText(storedFront: words(.front, of: text), back: words(.back, of: text), tags: text.tags) : text
            cards.append(
                Card(
                    text: plain, stack: card.deck, frontMedia: text.isRich ? media(in: text.front) : [],
                    backMedia: text.isRich ? media(in: text.back) : [],
                    origin: note.guid.isEmpty ? nil : (note.guid, card.ordinal),
                    isSuspended: card.isSuspended, reviews: card.earlier.all))
        }

        func take(media bytes: [UInt8], format: MediaFormat, named name: String) -> ID<Media> {
            let id = ID<Media> { UInt64(names.count + 1) << 20 }
            names[id] = name
            return id
        }

        private func words(_ side: Side, of text: CardText) -> String {
            text.written(side).swapping("[…]", for: "[...]")
        }

        private func media(in side: String) -> [String] {
            guard side.holds(" src=") else { return [] }
            return CardText(storedFront: side, back: "", tags: [], isRich: true).media.compactMap { names[$0] }
        }
    }
}
