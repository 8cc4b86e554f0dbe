import SwotRules

/// An `.apkg` or `.colpkg`: a zip of one collection, a list of media, and the media under numbers.
struct AnkiPackage {
    private struct StoredCard {
        let id: Int64
        let deck: Int64
        let ordinal: Int
        let isSuspended: Bool
    }

    /// Newest first. A newer package also holds a `collection.anki2`, whose one note asks the reader to upgrade.
    private static let collections = ["collection.anki21b", "collection.anki21", "collection.anki2"]
    private static let mostCards = 1_000_000
    private static let mostReviews = 20_000_000
    private static let mostMediaListBytes = 64 << 20

    private let zip: ZipFile
    private let collection: String
    private var isZstd: Bool { collection == Self.collections[0] }

    init?(_ zip: ZipFile) {
        guard let collection = Self.collections.first(where: zip.has) else { return nil }
        (self.zip, self.collection) = (zip, collection)
    }

    func cards() throws -> CardFile {
        try checkVersion()
        let database = try AnkiDatabase(collection, in: zip, isZstd: isZstd)
        let catalogue = try AnkiCatalogue(database)
        var file = CardFile(format: "anki", media: try media())
        var maker = CardMaker(media: Set(file.media.map(\.name)))
        var stored = try storedCards(in: database, losses: &maker.losses)
        var reviews = try reviews(in: database, of: catalogue, losses: &maker.losses)

        try database.each("id, mid, guid, tags, flds", in: "notes", atMost: Self.mostCards) { row in
            let note = AnkiNote(
                guid: row.text(2), tags: AnkiNote.tags(in: row.text(3)),
                fields: row.bytes(4).split(separator: 0x1F, omittingEmptySubsequences: false))
            guard let cards = stored.removeValue(forKey: row.number(0)) else {
                return maker.losses.add(.noteWithoutCards)
            }
            for source in cards.sorted(by: { $0.ordinal < $1.ordinal }) {
                guard let type = catalogue.noteTypes[row.number(1)] else {
                    maker.losses.add(.brokenCard)
                    continue
                }
                let deck = catalogue.decks[source.deck] ?? "Default"
                guard var card = try maker.card(source.ordinal, of: note, type: type, deck: deck) else { continue }
                card.isSuspended = source.isSuspended
                card.reviews = reviews.removeValue(forKey: source.id) ?? []
                file.cards.append(card)
            }
        }
        maker.losses.add(.brokenCard, count: stored.values.reduce(0) { $0 + $1.count })
        maker.losses.add(.reviewWithoutCard, count: reviews.values.reduce(0) { $0 + $1.count })
        file.warnings = maker.losses.warnings
        guard !file.cards.isEmpty else {
            throw Invalid("noRows", (["This Anki package has no cards."] + file.warnings).joined(separator: " "))
        }
        return file
    }

    /// A package says which generation it is. If that collection is absent, what is left is only the placeholder.
    private func checkVersion() throws {
        guard zip.has("meta") else { return }
        let version = try Protobuf(zip.bytes(of: "meta", atMost: 1 << 20)[...]).number(1) ?? 0
        guard version <= Self.collections.count else {
            throw Invalid(
                "unknownFormat", "This package is of a newer kind. Export it with “Support older Anki versions” on.")
        }
        guard version == 0 || zip.has(Self.collections[Self.collections.count - Int(version)]) else {
            throw AnkiDatabase.damaged("it is missing")
        }
    }

    private func storedCards(in database: AnkiDatabase, losses: inout Losses) throws -> [Int64: [StoredCard]] {
        var byNote: [Int64: [StoredCard]] = [:]
        try database.each("id, nid, did, odid, ord, queue, flags", in: "cards", atMost: Self.mostCards) { row in
            // A card in a filtered deck is only on loan from its own.
            let deck = row.number(3) == 0 ? row.number(2) : row.number(3)
            let ordinal = Int(Int32(clamping: row.number(4)))
            byNote[row.number(1), default: []].append(
                StoredCard(id: row.number(0), deck: deck, ordinal: ordinal, isSuspended: row.number(5) == -1))
            if row.number(6) & 7 != 0 { losses.add(.flag) }
        }
        return byNote
    }

    private func reviews(
        in database: AnkiDatabase, of catalogue: AnkiCatalogue, losses: inout Losses
    ) throws -> [Int64: [(Instant, Rating)]] {
        var byCard: [Int64: [(Instant, Rating)]] = [:]
        guard database.has("revlog") else { return byCard }
        try database.each("id, cid, ease, type", in: "revlog", atMost: Self.mostReviews) { row in
            let (button, wasLearning) = (row.number(2), row.number(3) == 0 || row.number(3) == 2)
            let skipsHard = catalogue.hadThreeButtons && wasLearning && (2...3).contains(button)
            guard let rating = Rating(grade: skipsHard ? button + 1 : button) else { return losses.add(.rescheduling) }
            byCard[row.number(1), default: []].append((Instant(milliseconds: row.number(0)), rating))
        }
        return byCard
    }

    private func media() throws -> [(name: String, entry: String)] {
        guard zip.has("media") else { return [] }
        let list = try zip.bytes(of: "media", isZstd: isZstd, atMost: Self.mostMediaListBytes)
        var media: [(name: String, entry: String)] = []
        if isZstd {
            for (position, bytes) in try Protobuf(list[...]).all(1).enumerated() {
                let entry = try Protobuf(bytes)
                media.append((entry.text(1), String(entry.number(255) ?? UInt64(position))))
            }
        } else if case .object(let members)? = try? JSON(parsing: list) {
            for case (let entry, .string(let name)) in members { media.append((name, entry)) }
        } else if !list.isEmpty {
            throw Invalid("damagedFile", "The list of media in this Anki package is damaged. Export it again.")
        }
        return media.filter { zip.has($0.entry) }
    }
}
