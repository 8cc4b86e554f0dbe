import SwotRules

/// An `.apkg` or `.colpkg`: a zip of one collection, a list of media, and the media under numbers.
struct AnkiPackage: AnkiNotes {
    private struct StoredCard {
        let id: Int64
        let note: Int64
        let deck: Int64
        let ordinal: Int
        let isSuspended: Bool
        /// A new card's place in Anki's queue. One that has been started has none.
        let turn: Int64?
        var order = 0

        /// Anki's id for a card is the time that it was made. Other programs may just count.
        var addedAt: Instant? { id > 1_000_000_000_000 ? Instant(milliseconds: id) : nil }
    }

    /// Newest first. A newer package also holds a `collection.anki2`, whose one note asks the reader to upgrade.
    private static let collections = ["collection.anki21b", "collection.anki21", "collection.anki2"]
    private static let mostCards = 1_000_000
    private static let mostMediaListBytes = 64 << 20

    let catalogue: AnkiCatalogue
    let media: [(name: String, entry: String)]
    private let zip: ZipFile
    private let database: AnkiDatabase
    private let isZstd: Bool

    init?(_ zip: ZipFile) throws {
        guard let collection = Self.collections.first(where: zip.has) else { return nil }
        try Self.checkVersion(of: zip)
        (self.zip, isZstd) = (zip, collection == Self.collections[0])
        database = try AnkiDatabase(collection, in: zip, isZstd: isZstd)
        catalogue = try AnkiCatalogue(database)
        media = try Self.media(in: zip, isZstd: isZstd)
    }

    func bytes(ofMedia entry: String, atMost limit: Int) throws -> [UInt8] {
        try zip.bytes(of: entry, isZstd: isZstd, atMost: limit)
    }

    func each(losses: inout Losses, expect: (Int) -> Void, _ take: (AnkiCard, inout Losses) throws -> Void) throws {
        let stored = try storedCards()
        expect(stored.count)
        var schedules = try AnkiSchedules(database, decks: catalogue.deckList)
        catalogue.deckList.countLosses(in: &losses, used: Set(stored.map(\.deck)))
        var (next, taken) = (0, 0)
        // Notes come in the order of their ids, as the cards have been put.
        try database.each("id, mid, guid, tags, flds", in: "notes", atMost: Self.mostCards) { row in
            let id = row.number(0)
            if next == stored.count || stored[next].note != id { next = Self.firstCard(ofNote: id, in: stored) }
            let cards = stored[next...].prefix { $0.note == id }
            next = cards.endIndex
            guard !cards.isEmpty else { return losses.add(.noteWithoutCards) }
            guard let layout = catalogue.noteTypes[row.number(1)] else { return }
            let note = AnkiNote(
                guid: row.text(2), tags: AnkiNote.tags(in: row.text(3)),
                fields: row.bytes(4).split(separator: 0x1F, omittingEmptySubsequences: false))
            let ordinals = layout.type.kind == .standard ? layout.type.templates.indices : 0..<Note.mostCards
            for source in cards where ordinals.contains(source.ordinal) {
                guard taken < stored.count else { throw AnkiDatabase.damaged("two notes share an id") }
                let card = AnkiCard(
                    note: note, layout: layout, ordinal: source.ordinal, siblingCount: cards.count,
                    deck: catalogue.deckList.decks[source.deck]?.name ?? AnkiCatalogue.defaultDeck, order: source.order,
                    isSuspended: source.isSuspended, earlier: schedules.take(card: source.id, losses: &losses),
                    addedAt: source.addedAt)
                try take(card, &losses)
                taken += 1
            }
        }
        losses.add(.brokenCard, count: stored.count - taken)
        losses.add(.reviewWithoutCard, count: schedules.rowsLeft)
        guard taken > 0 else {
            throw Invalid(.noRows, losses.warnings.reduce("This Anki package has no cards.") { "\($0) \($1)" })
        }
    }

    private static func firstCard(ofNote note: Int64, in cards: [StoredCard]) -> Int {
        var (low, high) = (0, cards.count)
        while low < high {
            let middle = (low + high) / 2
            if cards[middle].note < note { low = middle + 1 } else { high = middle }
        }
        return low
    }

    /// A package says which generation it is. If that collection is absent, what is left is only the placeholder.
    private static func checkVersion(of zip: ZipFile) throws {
        guard zip.has("meta") else { return }
        let version = try Protobuf(zip.bytes(of: "meta", atMost: 1 << 20)[...]).number(1) ?? 0
        guard version <= Self.collections.count else {
            throw Invalid(
                .unknownFormat, "This package is of a newer kind. Export it with “Support older Anki versions” on.")
        }
        guard version == 0 || zip.has(Self.collections[Self.collections.count - Int(version)]) else {
            throw AnkiDatabase.damaged("it is missing")
        }
    }

    /// By note, and then by ordinal.
    private func storedCards() throws -> [StoredCard] {
        var cards: [StoredCard] = []
        let columns = "id, nid, did, odid, ord, queue, type, due, odue"
        try database.each(columns, in: "cards", atMost: Self.mostCards) { row in
            // A card in a filtered deck is only on loan from its own.
            let isOnLoan = row.number(3) != 0
            cards.append(
                StoredCard(
                    id: row.number(0), note: row.number(1), deck: row.number(isOnLoan ? 3 : 2),
                    ordinal: Int(Int32(clamping: row.number(4))), isSuspended: row.number(5) == -1,
                    turn: row.number(6) == 0 ? row.number(isOnLoan ? 8 : 7) : nil))
        }
        cards.sort { ($0.note, $0.ordinal) < ($1.note, $1.ordinal) }
        let taught = cards.indices.sorted { (cards[$0].turn ?? .min, $0) < (cards[$1].turn ?? .min, $1) }
        for (order, index) in taught.enumerated() { cards[index].order = order }
        return cards
    }

    private static func media(in zip: ZipFile, isZstd: Bool) throws -> [(name: String, entry: String)] {
        guard zip.has("media") else { return [] }
        let list = try zip.bytes(of: "media", isZstd: isZstd, atMost: Self.mostMediaListBytes)
        var media: [(name: String, entry: String)] = []
        if isZstd {
            for (position, bytes) in try Protobuf(list[...]).all(1).enumerated() {
                let entry = try Protobuf(bytes)
                media.append((entry.text(1), String(entry.number(255) ?? UInt64(position))))
            }
        } else if case .object(let members)? = try? JSON(received: list) {
            for case (let entry, .string(let name)) in members { media.append((name, entry)) }
        } else if !list.isEmpty {
            throw Invalid(.damagedFile, "The list of media in this Anki package is damaged. Export it again.")
        }
        return media.filter { zip.has($0.entry) }
    }
}
