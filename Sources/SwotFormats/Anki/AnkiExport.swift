import SwotRules

/// Writes an `.apkg` of the second generation, which every Anki since 2.1 and AnkiDroid open.
package final class AnkiExport: @unchecked Sendable {
    /// What a card's note is written with.
    package struct NoteSource {
        let layout: CardLayout
        let deck: String
        let isAsImported: Bool

        package init(layout: CardLayout, deck: String, isAsImported: Bool) {
            (self.layout, self.deck, self.isAsImported) = (layout, deck, isAsImported)
        }
    }

    private let collection: AnkiCollectionWriter
    private let zip: ZipBuilder
    private let notes: AnkiNoteWriter
    private let now: Instant
    private let decks: DeckWriter
    private var lastTurns: [ID<Stack>: Int64] = [:]
    private var lastID: Int64 = 0

    package init(of names: StackNames, in tree: StackTree, at now: Instant) throws {
        decks = DeckWriter(names, in: tree)
        (collection, zip, self.now) = (try AnkiCollectionWriter(), try ZipBuilder(), now)
        notes = AnkiNoteWriter(collection: collection, zip: zip, at: now)
    }

    package func files(of note: Note, type: NoteType) -> [NamedFile] { notes.files(of: note, type: type) }

    package func lacks(_ file: NamedFile) -> Bool { notes.lacks(file) }

    /// A file is added before the cards that show it.
    package func add(media bytes: [UInt8], as file: NamedFile) throws { try notes.add(media: bytes, as: file) }

    /// Each stack's cards come in their order. `utcOffset` is where the learner is.
    package func add(_ card: Card, _ replayed: ReplayedCard, as source: NoteSource, utcOffset: Int) throws {
        // Anki reads an id as the time at which the thing was made.
        lastID = max(lastID + 1, min(card.addedAt, now).milliseconds)
        // Anki keeps the newer of two versions of a note. One that was not edited here must not undo an edit there.
        let changed = source.isAsImported ? Instant(milliseconds: 0) : now
        let (note, ordinal) = try notes.add(
            noteOf: card, layout: source.layout, deck: source.deck, id: lastID, changed: changed)
        // An import's positions run through all of its stacks, and so keep the order in which Anki would teach them.
        let turn = max(lastTurns[card.stack, default: 0] + 1, min(card.position / Card.spacing, 1_000_000))
        lastTurns[card.stack] = turn
        let standing = CardStanding(of: card, replayed, turn: turn, at: now, utcOffset: utcOffset)
        try collection.addCard(
            id: lastID, note: note, ordinal: ordinal, deck: decks.id(of: card.stack), standing: standing, changed: now)
    }

    /// In Anki, a space divides one tag from the next.
    package static func tag(_ tag: String) -> String { AnkiNote.tags(in: tag.printable).joined(separator: "_") }

    package func finish() throws -> ScratchFile {
        // As a protocol buffer, version 2.
        try zip.add("meta", bytes: [0x08, 2], isPacked: false)
        zip.add("collection.anki21", file: try collection.finish(noteTypes: notes.types, decks: decks, at: now))
        try zip.add("media", bytes: JSON.object(notes.mediaList).bytes)
        return try zip.finish()
    }
}
