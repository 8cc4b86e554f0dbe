import SwotRules

/// A card as Swot keeps it, on its way in from a file.
package struct ImportedCard: Sendable {
    package let text: CardText
    /// The title of its stack.
    package let deck: String
    /// `NOTE/NUMBER`, which is the same each time that the file is imported.
    package let origin: String
    /// Its id in the account that exported it, if Swot wrote the file.
    package var exportedAs: ID<Card>?
    /// Its place among the file's cards.
    package var order: Int
    package var isSuspended = false
    package var earlier = EarlierReviews([])
    /// Whether it names a picture or a sound that the file does not hold.
    package var lacksMedia = false
}

/// Takes what a file holds as it is read, so that the cards need not all be in memory.
package protocol CardReceiver: AnyObject {
    func expect(cards: Int)
    func take(_ card: ImportedCard) throws
    /// Gives the id by which cards are to name the file.
    func take(media bytes: [UInt8], format: MediaFormat, named name: String) throws -> ID<Media>
}

/// Reads a file to be stored: with its formatting, pictures and sounds, and within the limits of a card.
package struct CardImport: Sendable {
    /// What was assumed, or cannot be carried over.
    package private(set) var losses: [String] = []
    private var decks: [String: DeckOptions] = [:]
    private var isFromAnki = false

    package init(path: String, name: String, into receiver: some CardReceiver) throws {
        let source = try CardSource(path: path, name: name)
        let title = CardSource.title(of: name)
        switch source {
        case .package(let package):
            decks = Dictionary(package.catalogue.decks.values.map { (Self.stackTitle($0.name), $0.options) }) { $1 }
            try read(package, title: title, into: receiver)
        case .ankiText(let text): try read(text, title: title, into: receiver)
        case .workbook, .table: try read(CardFile(source, title: title), of: source, into: receiver)
        }
        decks[Self.stackTitle(title)] = decks[Self.stackTitle(title)] ?? decks[AnkiCatalogue.defaultDeck]
    }

    private mutating func read(_ notes: some AnkiNotes, title: String, into receiver: some CardReceiver) throws {
        isFromAnki = true
        var maker = RichCardMaker(notes: notes, title: title, receiver: receiver)
        var lost = Losses()
        try notes.each(losses: &lost, expect: receiver.expect) { try receiver.take(maker.card($0, losses: &$1)) }
        maker.countUnusedMedia(in: &lost)
        losses = lost.warnings
    }

    private mutating func read(_ file: CardFile, of source: CardSource, into receiver: some CardReceiver) throws {
        receiver.expect(cards: file.cards.count)
        for (order, card) in file.cards.enumerated() {
            // A row has no id, so it is known by its stack and its front.
            let origin = Fingerprint(card.stack, card.text.front).text + "/0"
            try receiver.take(
                ImportedCard(text: card.text, deck: Self.stackTitle(card.stack), origin: origin, order: order))
        }
        var lost = Losses()
        for column in Self.tables(in: source).flatMap(\.unusedColumns) { lost.add(.unusedColumn, named: column) }
        losses = file.warnings + lost.warnings
    }

    private static func tables(in source: CardSource) -> [Table] {
        switch source {
        case .table(let table): [table]
        case .workbook(_, let sheets): sheets.all.filter { !$0.isHidden }.compactMap { try? Table(sheet: $0.rows) }
        case .package, .ankiText: []
        }
    }

    /// A new stack for one of the file's decks.
    package func stack(titled title: String, id: ID<Stack>, at now: Instant) -> Stack {
        var stack = Stack(id: id, addedAt: now)
        stack.title = title
        if isFromAnki { (decks[title] ?? DeckOptions()).fill(&stack) }
        return stack
    }

    /// The end of a long name is kept, since that is where a deck inside another differs from it.
    static func stackTitle(_ name: String) -> String {
        let title = name.printable.trimmed.keepingEnd(200)
        return title.isEmpty ? "Imported cards" : title
    }

    /// Refuses, from its start, a file that is sure to be refused once it has all come.
    package static func check(start bytes: [UInt8], name: String, size: Int) throws(Invalid) {
        guard !FileKind.isZip(bytes) else { return }
        guard !FileKind.isPackageName(name) else { throw CardSource.notAPackage }
        try Table.checkSize(size)
    }
}

extension String {
    /// The text with a space for each control character.
    var printable: String {
        guard utf8.contains(where: { $0 < 32 }) else { return self }
        return String(decoding: utf8.map { Swift.max($0, 32) }, as: UTF8.self)
    }

    func keepingEnd(_ most: Int) -> String {
        utf8.count <= most || unicodeScalars.count <= most ? self : "…" + String(unicodeScalars.suffix(most - 1))
    }
}
