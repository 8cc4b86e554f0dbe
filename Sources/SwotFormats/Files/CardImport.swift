import SwotRules

/// A card as Swot keeps it, on its way in from a file.
package struct ImportedCard: Sendable {
    /// It has no id yet.
    package let note: Note
    package var ordinal = 0
    /// The full name of its stack, such as `French::Food`.
    package let deck: String
    /// `NOTE/NUMBER`, which is the same each time that the file is imported.
    package var origin: String
    /// Whether the file gives it no id, so that its origin comes only from its stack and its front.
    package var isKnownByFront = false
    /// Its note's id in the account that exported it, if Swot wrote the file.
    package var exportedAs: ID<Note>?
    /// Its place among the file's cards.
    package var order: Int
    package var isSuspended = false
    package var earlier = EarlierReviews([])
    /// Whether it names a picture or a sound that the file does not hold.
    package var lacksMedia = false
    /// When it was made, if the file says.
    package var addedAt: Instant?
}

/// Takes what a file holds as it is read, so that the cards need not all be in memory.
package protocol CardReceiver: AnyObject {
    func expect(cards: Int)
    /// A type comes before the first of its cards.
    func take(_ type: NoteType)
    func take(_ card: ImportedCard) throws
    /// Gives the id by which cards are to name the file.
    func take(media bytes: [UInt8], format: MediaFormat, named name: String) throws -> ID<Media>
}

/// Reads a file to be stored: with its formatting, pictures and sounds, and within the limits of a card.
package struct CardImport: Sendable {
    /// What was assumed, or cannot be carried over.
    package private(set) var losses: [String] = []
    package let format: String
    /// How a table or typed notes were read.
    package private(set) var reading: CardReading?
    package let doubt: Doubt?
    private var decks: [String: DeckOptions] = [:]
    private var isFromAnki = false

    package init(path: String, name: String, choices: ImportChoices, into receiver: some CardReceiver) throws {
        switch try ImportSource(path: path, name: name, choices: choices) {
        case .cards(let source): try self.init(source, name: name, choices: choices, into: receiver)
        case .questions(let file):
            throw Invalid(
                .holdsQuestions,
                "This file holds \(file.entries.count) questions, not cards. Import it as a question bank, or choose a format to read it as cards."
            )
        }
    }

    init(_ source: CardSource, name: String, choices: ImportChoices, into receiver: some CardReceiver) throws {
        (format, doubt) = (source.format, source.doubt)
        let title = CardSource.title(of: name)
        switch source.content {
        case .package(let package):
            decks = Dictionary(package.catalogue.deckList.decks.values.map { (Self.stackTitle($0.name), $0.options) }) {
                $1
            }
            try read(package, title: title, into: receiver)
        case .ankiText(let text): try read(text, title: title, into: receiver)
        case .rows(var reading, let folder):
            var (ids, lost) = ([Int: (ID<Media>, Bool)?](), Losses())
            if let folder {
                reading.cards = try reading.cards.map { card in
                    let text = try folder.keeping(card.text, in: receiver, ids: &ids, losses: &lost)
                    return CardReading.Card(row: card.row, text: text, stack: card.stack)
                }
            }
            self.reading = reading
            let cards = try reading.accepted(by: choices)
            receiver.expect(cards: cards.count)
            var types: Set<ID<NoteType>> = []
            for (order, card) in cards.enumerated() {
                let stack = card.stack.isEmpty ? title : card.stack
                let text = card.text
                let origin = Fingerprint(stack, text.media.isEmpty ? text.front : text.plain(.front)).text + "/0"
                let type = text.impliedType
                if let type, types.insert(type.id).inserted { receiver.take(type) }
                try receiver.take(
                    ImportedCard(
                        note: text.note(of: ID { 0 }, type: type), deck: Self.stackTitle(stack), origin: origin,
                        isKnownByFront: true, order: order))
            }
            losses = reading.remarks + lost.warnings
        }
        decks[Self.stackTitle(title)] = decks[Self.stackTitle(title)] ?? decks[AnkiCatalogue.defaultDeck]
    }

    private mutating func read(_ notes: some AnkiNotes, title: String, into receiver: some CardReceiver) throws {
        isFromAnki = true
        var maker = CardMaker(notes: notes, title: title, receiver: receiver)
        var lost = Losses()
        try notes.each(losses: &lost, expect: receiver.expect) { source, losses in
            guard var card = try maker.card(source, losses: &losses) else { return }
            card.isKnownByFront = source.note.guid.isEmpty
            try receiver.take(card)
        }
        maker.countUnusedMedia(in: &lost)
        losses = [doubt?.question.english].compactMap { $0 } + lost.warnings
    }

    /// A new stack for one of the file's decks.
    package func stack(for title: String, id: ID<Stack>, at now: Instant) -> Stack {
        var stack = Stack(id: id, addedAt: now)
        stack.title = title
        if isFromAnki { (decks[title] ?? DeckOptions()).fill(&stack) }
        return stack
    }

    /// A deck's full name, within the limits of a tree and of each title in it. The end of a long title is kept.
    static func stackTitle(_ name: String) -> String {
        let parts = name.printable.pieces(between: StackTree.divider).map(\.trimmed).filter { !$0.isEmpty }
        let deepest = parts.dropFirst(StackTree.deepest - 1).joined(separator: " / ")
        let titles = parts.prefix(StackTree.deepest - 1) + (deepest.isEmpty ? [] : [deepest])
        return titles.isEmpty
            ? "Imported cards" : titles.map { $0.keepingEnd(200) }.joined(separator: StackTree.divider)
    }

    /// Refuses, from its start, a file that is sure to be refused once it has all come.
    package static func check(start bytes: [UInt8], name: String, size: Int) throws(Invalid) {
        guard !FileKind.isZip(bytes) else { return }
        guard !FileKind.isPackageName(name) else { throw CardSource.notAPackage }
        try Table.checkSize(size)
    }
}

extension String {
    func keepingEnd(_ most: Int) -> String {
        utf8.count <= most || unicodeScalars.count <= most ? self : "…" + String(unicodeScalars.suffix(most - 1))
    }
}
