import SwotCore
import SwotFormats
import SwotRules
import Synchronization

/// A whole file's cards and media, kept on disk until it is known that all of it can be read.
///
/// The reader hands media over on its own thread, and cards by way of a second. Until `read` has returned, others
/// use only the atomics.
final class ImportSpool: CardReceiver, @unchecked Sendable {
    struct Deck {
        let title: String
        var cards = 0
        var newCards = 0
        /// How many of its cards the account has already, in each stack.
        var known: [ID<Stack>: Int] = [:]
    }

    struct File: Sendable {
        let id: ID<Media>
        let name: String
        let type: String
        let hash: String
        let place: Range<Int>
    }

    private static let mostDecks = 10_000
    /// A batch is saved in one transaction, for which other learners' answers wait. It is full at this weight.
    private static let batchWeight = 2500
    /// A card that is there already is read and compared as well, and has a statement to itself.
    private static let weightOfKnownCard = 8
    private static let batchBytes = 2 << 20

    let holdings: Holdings
    let cardsRead = Atomic(0)
    let cardsExpected = Atomic(0)
    let isStopped = Atomic(false)
    private(set) var decks: [Deck] = []
    private(set) var files: [File] = []
    private(set) var types: [NoteType] = []
    private(set) var batches: [Range<Int>] = []
    /// The bytes of the files that the account does not have.
    private(set) var newMediaBytes = 0
    private(set) var hasReviewsForKnownCards = false

    /// How many of the file's cards the learner has deleted, and how many are added beside one with the same front.
    private(set) var deleted = 0
    private(set) var clashes = 0

    private let choices: ImportChoices
    /// Cards with no id of their own wait here, since each is matched in the light of the others.
    private var rows: [ImportedCard] = []
    private let cardsOnDisk: ScratchFile
    private let mediaOnDisk: ScratchFile
    private var conveyor: Conveyor<ImportedCard>?
    private var deckNumbers: [String: Int] = [:]
    private var fileIDs: [String: [ID<Media>]] = [:]
    private var origins: [Fingerprint: Int] = [:]
    /// The note of the card before. A note's cards come one after another.
    private var lastNote: (name: Substring, id: String, isHeld: Bool)?
    private var (batch, weight): ([UInt8], Int) = ([], 0)
    private var dice = Dice(seed: .random(in: .min ... .max))
    private var idCount = UInt64.random(in: 0..<1 << 47)

    var remarks: [String] {
        (deleted > 0 && !choices.restoresDeleted ? ["Cards that you deleted, which stay deleted: \(deleted)."] : [])
            + (clashes > 0 ? ["Cards added beside an earlier one with the same front: \(clashes)."] : [])
    }

    init(holdings: Holdings, choices: ImportChoices) throws {
        self.choices = choices
        (self.holdings, cardsOnDisk, mediaOnDisk) = (holdings, try ScratchFile(), try ScratchFile())
    }

    func read(path: String, name: String) throws -> CardImport {
        try stopIfAsked()
        conveyor = Conveyor { try self.spool($0) }
        defer { conveyor = nil }
        let file = try CardImport(path: path, name: name, choices: choices, into: self)
        try conveyor?.finish()
        let matches = RowMatches(rows, holdings: holdings, changes: choices.changes)
        for (var row, origin) in zip(rows, matches.origins) {
            try stopIfAsked()
            row.origin = origin
            try spool(row)
        }
        (rows, clashes) = ([], matches.clashes)
        try endBatch()
        return file
    }

    func expect(cards: Int) {
        cardsExpected.store(cards, ordering: .relaxed)
        origins.reserveCapacity(cards)
    }

    func take(_ type: NoteType) { types.append(type) }

    /// The account's types as the file would leave them, and the file's own.
    var layouts: CardLayouts {
        let held = Dictionary(holdings.types.map { ($0.id, $0) }) { $1 }
        return CardLayouts(holdings.types + types.map { $0.replacing(held[$0.id]) })
    }

    func take(_ card: ImportedCard) throws {
        try stopIfAsked()
        // Matching can only change anything if the account has cards.
        if card.isKnownByFront, !holdings.byOrigin.isEmpty { rows.append(card) } else { try conveyor?.put(card) }
    }

    private func spool(_ card: ImportedCard) throws {
        cardsRead.add(1, ordering: .relaxed)
        let (deck, origin) = (try number(ofDeck: card.deck), distinct(card.origin))
        let mark = ImportMark(card.note, isSuspended: card.isSuspended)
        var found = holdings.find(card, origin: origin)
        decks[deck].cards += 1
        if let (place, _) = found {
            if place.isDeleted { deleted += 1 }
            let isKept = choices.changes == .keep && place.sides != mark.sides
            if place.isDeleted ? !choices.restoresDeleted : isKept { found?.1 = .leftAlone }
            decks[deck].known[place.stack, default: 0] += 1
            hasReviewsForKnownCards = hasReviewsForKnownCards || !card.earlier.all.isEmpty
        } else {
            decks[deck].newCards += 1
        }
        let (id, note) = ((found?.0.card ?? nextID()).description, card.note)
        if lastNote?.name != origin.noteName {
            let held = holdings.notes[origin.noteName] ?? found?.0.note
            lastNote = (origin.noteName, held?.description ?? id, held != nil)
        }
        let match = found?.1 ?? (lastNote?.isHeld == true ? .sibling : .new)
        SpooledCard(
            id: id, match: match, deck: deck, order: card.order,
            mark: mark,
            isRich: note.isRich, lacksMedia: card.lacksMedia, reviewCount: card.earlier.all.count,
            ordinal: card.ordinal, addedAt: card.addedAt?.milliseconds ?? 0,
            noteID: lastNote.flatMap { $0.id == id ? nil : $0.id } ?? "",
            type: note.type == .basic ? "" : note.type.description, guid: note.guid, fields: note.fields.json.text,
            files: note.files.isEmpty ? "" : note.files.json.text, origin: origin, tags: note.tags.json.text,
            earlier: card.earlier.isEmpty ? "" : card.earlier.json.text
        ).write(to: &batch)
        weight += match == .new ? 1 : Self.weightOfKnownCard + card.earlier.all.count / 10
        if weight >= Self.batchWeight || batch.count >= Self.batchBytes { try endBatch() }
    }

    func take(media bytes: [UInt8], format: MediaFormat, named name: String) throws -> ID<Media> {
        try stopIfAsked()
        let bare = MediaFile(type: format.type, bytes: bytes)
        let (bytes, hash) = (bare.bytes, bare.hash)
        // Swot's own export names each file by its id, which matters when an account has one file under two.
        let held = holdings.media[hash] ?? []
        let id = held.first { name.hasPrefix($0.description) } ?? held.first ?? fileIDs[hash]?.first ?? .new()
        guard fileIDs[hash]?.contains(id) != true else { return id }
        fileIDs[hash, default: []].append(id)
        files.append(File(id: id, name: name, type: format.type, hash: hash, place: try mediaOnDisk.append(bytes)))
        if held.isEmpty { newMediaBytes += bytes.count }
        return id
    }

    private func endBatch() throws {
        if !batch.isEmpty { batches.append(try cardsOnDisk.append(batch)) }
        batch.removeAll(keepingCapacity: true)
        weight = 0
    }

    func cards(at place: Range<Int>) throws -> [SpooledCard] {
        try cardsOnDisk.bytes(at: place).withUnsafeBytes(SpooledCard.all)
    }

    func contents(of file: File) throws -> MediaFile {
        MediaFile(type: file.type, bytes: try mediaOnDisk.bytes(at: file.place), hash: file.hash)
    }

    func stopIfAsked() throws { if isStopped.load(ordering: .relaxed) { throw ImportRun.Ended() } }

    private func number(ofDeck title: String) throws -> Int {
        if let number = deckNumbers[title] { return number }
        guard decks.count < Self.mostDecks else {
            throw Invalid(.tooBig, "This file has more than \(Self.mostDecks) decks. Export it in parts.")
        }
        deckNumbers[title] = decks.count
        decks.append(Deck(title: title))
        return decks.count - 1
    }

    /// Rows may share a front. The second is then known as the second, each time that the file is imported.
    private func distinct(_ origin: String) -> String {
        let key = Fingerprint(origin)
        origins[key, default: 0] += 1
        return origins[key].flatMap { $0 > 1 ? "\($0)~\(origin)" : nil } ?? origin
    }

    /// These ids rise, so they fill the index from one end and not all over. Their second halves are random.
    private func nextID() -> ID<Card> {
        idCount += 1
        var isFirstHalf = true
        return ID { exchange(&isFirstHalf, with: false) ? idCount << 16 : dice.next() }
    }
}
