import SwotRules

/// Writes an `.apkg` of the second generation, which every Anki since 2.1 and AnkiDroid open.
///
/// A stored card is already rendered, so each becomes a note of its own, of one type with a front and a back.
package final class AnkiExport: @unchecked Sendable {
    private let collection: AnkiCollectionWriter
    private let zip: ZipBuilder
    private let now: Instant
    private let decks: DeckWriter
    private var media: [ID<Media>: (name: String, isPicture: Bool)] = [:]
    private var mediaList: [(key: String, value: JSON)] = []
    private var lastTurns: [ID<Stack>: Int64] = [:]
    private var lastID: Int64 = 0

    package init(of names: StackNames, in tree: StackTree, at now: Instant) throws {
        decks = DeckWriter(names, in: tree)
        (collection, zip, self.now) = (try AnkiCollectionWriter(), try ZipBuilder(), now)
    }

    package func has(_ id: ID<Media>) -> Bool { media[id] != nil }

    /// A file is added before the cards that show it.
    package func add(media bytes: [UInt8], as id: ID<Media>) throws {
        guard let format = MediaFormat(of: bytes), !has(id) else { return }
        let (name, entry) = ("\(id).\(format.ending)", String(mediaList.count))
        try zip.add(entry, bytes: bytes, isPacked: false)
        media[id] = (name, format.isPicture)
        mediaList.append((entry, name.json))
    }

    /// Each stack's cards come in their order. `utcOffset` is where the learner is.
    package func add(_ card: Card, _ replayed: ReplayedCard, utcOffset: Int) throws {
        // Anki reads an id as the time at which the thing was made.
        lastID = max(lastID + 1, min(card.addedAt, now).milliseconds)
        let fields = [try field(.front, of: card.text), try field(.back, of: card.text)]
        let tags = card.text.tags.map(Self.tag).joined(separator: " ")
        try collection.addNote(
            id: lastID, guid: AnkiIdentity.guid(of: card), tags: tags.isEmpty ? "" : " \(tags) ", fields: fields,
            sortField: card.text.plain(.front), changed: now)
        // An import's positions run through all of its stacks, and so keep the order in which Anki would teach them.
        let turn = max(lastTurns[card.stack, default: 0] + 1, min(card.position / Card.spacing, 1_000_000))
        lastTurns[card.stack] = turn
        let standing = CardStanding(of: card, replayed, turn: turn, at: now, utcOffset: utcOffset)
        try collection.addCard(id: lastID, deck: decks.id(of: card.stack), standing: standing, changed: now)
    }

    /// In Anki, a space divides one tag from the next.
    package static func tag(_ tag: String) -> String { AnkiNote.tags(in: tag.printable).joined(separator: "_") }

    /// A program can store any markup, and Anki runs scripts, so markup is cleaned on its way out too.
    private func field(_ side: Side, of text: CardText) throws -> String {
        let written = side == .front ? text.front : text.back
        guard text.isRich else {
            let html = PlainText.html(of: written).text.printable
            return html.swapping("[", for: "&#91;").swapping("  ", for: " &nbsp;")
        }
        let rich = try RichSide(Markup(written.swapping("[sound:", for: "&#91; sound:").utf8)) { reference, words in
            guard let (name, isPicture) = ID<Media>(reference).flatMap({ media[$0] }) else { return nil }
            return isPicture ? "<img src=\"\(name)\" alt=\"\(words)\">" : "[sound:\(name)]"
        }
        return rich.writer.bytes[...].text
    }

    package func finish() throws -> ScratchFile {
        // As a protocol buffer, version 2.
        try zip.add("meta", bytes: [0x08, 2], isPacked: false)
        zip.add("collection.anki21", file: try collection.finish(decks: decks, at: now))
        try zip.add("media", bytes: JSON.object(mediaList).bytes)
        return try zip.finish()
    }
}
