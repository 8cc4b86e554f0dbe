import SwotFormats
import SwotRules
import SwotStore

/// What an account has already, as far as an import needs it to add nothing twice.
struct Holdings: Sendable {
    struct Place: Sendable {
        let card: ID<Card>
        let stack: ID<Stack>
        let note: ID<Note>
        /// What the file last said for the card. See ``ImportMark``.
        var sides: Int64?
        var isDeleted = false
    }

    struct Home: Sendable {
        let isFollowed: Bool
        var importedCards = 0
        var lastPosition: Int64 = 0
    }

    private static let pageSize = 5000

    let tree: StackTree
    private(set) var stacks: [ID<Stack>: Home] = [:]
    /// By the hash of the file.
    private(set) var media: [String: [ID<Media>]] = [:]
    let types: [NoteType]
    /// By the origin that it has in a file that this account exported.
    private var byID: [String: Place] = [:]
    /// The note that the cards of each `NOTE` in an origin have, or are to have.
    private(set) var notes: [Substring: ID<Note>] = [:]
    private(set) var byOrigin: [String: Place] = [:]
    /// The sides of the cards in the stack that was chosen, so that a row which one of them says is not added.
    private var bySides: [Int64: Place] = [:]

    init(of run: ImportRun, in store: Store) async throws {
        let account = run.account
        let (live, files): ([Stack], [(String, [ID<Media>])]) = try await store.read { db in
            (
                try db.liveStacks(of: account),
                try db.all("SELECT file, id FROM media WHERE account_id = \(account) ORDER BY id") {
                    (try $0.next(), [try $0.next()])
                }
            )
        }
        types = try await store.read { try $0.noteTypes(of: account) }
        (tree, media) = (StackTree(live), Dictionary(files, uniquingKeysWith: +))
        stacks = Dictionary(live.map { ($0.id, Home(isFollowed: $0.follows != nil)) }) { $1 }
        var after: Int64 = 0
        while !stacks.isEmpty, let last = try await addCards(after: after, of: run, in: store) { after = last }
    }

    private struct Held: Sendable {
        let seq: Int64
        let place: Place
        let position: Int64
        let origin: String
        let ordinal: Int
        let guid: String
        let sides: Int64?
    }

    /// Gives the last number that it read, if there were any.
    private mutating func addCards(after seq: Int64, of run: ImportRun, in store: Store) async throws -> Int64? {
        let page = try await store.read { db in
            try db.all(
                """
                SELECT seq, id, stack_id, COALESCE(note_id, id), import_mark, deleted, position, origin, ordinal, guid,
                    CASE WHEN stack_id = \(run.job.stack) AND ordinal = 0 THEN fields END
                FROM cards WHERE account_id = \(run.account) AND seq > \(seq) ORDER BY seq LIMIT \(Self.pageSize)
                """
            ) { row in
                Held(
                    seq: try row.next(),
                    place: Place(
                        card: try row.next(), stack: try row.next(), note: try row.next(),
                        sides: try row.next(Int64?.self).map { ImportMark(number: $0).sides }, isDeleted: try row.next()
                    ),
                    position: try row.next(),
                    origin: try row.next(), ordinal: try row.next(), guid: try row.next(),
                    sides: try row.next(String?.self).map {
                        ImportMark.sides(of: try [String](json: JSON(parsing: $0)).prefix(2).map(\.self))
                    })
            }
        }
        for card in page {
            guard var home = stacks[card.place.stack] else { continue }
            if card.place.sides != nil { home.importedCards += 1 }
            home.lastPosition = max(home.lastPosition, min(card.position, 1 << 52))
            stacks[card.place.stack] = home
            let written = AnkiIdentity.origin(ofWritten: card.place.note, ordinal: card.ordinal)
            if byID[written] == nil || !card.place.isDeleted { byID[written] = card.place }
            // A card also goes out as a note of its own, when its type cannot go with it.
            let alone = AnkiIdentity.origin(ofWritten: card.place.card.note, ordinal: 0)
            if byID[alone] == nil { byID[alone] = card.place }
            // A followed stack's cards have their author's origins, and are the author's to change.
            guard !home.isFollowed else { continue }
            var origin = card.origin
            // A card that was added here to an imported note has its place in that note.
            if origin.isEmpty {
                origin = card.guid.isEmpty ? written : AnkiIdentity.read(guid: card.guid, ordinal: card.ordinal).origin
            }
            if notes[origin.noteName] == nil { notes[origin.noteName] = card.place.note }
            if byOrigin[origin] == nil || !card.place.isDeleted { byOrigin[origin] = card.place }
            if let sides = card.sides, !card.place.isDeleted { bySides[sides] = card.place }
        }
        return page.last?.seq
    }

    func find(_ card: ImportedCard, origin: String) -> (Place, SpooledCard.Match)? {
        guard !byID.isEmpty else { return nil }
        if let id = card.exportedAs, let place = byID[AnkiIdentity.origin(ofWritten: id, ordinal: card.ordinal)] {
            return (place, .byID)
        }
        if let place = byOrigin[origin] { return (place, .byOrigin) }
        guard card.ordinal == 0, !bySides.isEmpty else { return nil }
        return bySides[ImportMark.sides(of: Array(card.note.fields.prefix(2)))].map { ($0, .byOrigin) }
    }
}

extension String {
    /// The `NOTE` of an origin.
    var noteName: Substring { self[..<(utf8.lastIndex(of: UInt8(ascii: "/")) ?? endIndex)] }
}
