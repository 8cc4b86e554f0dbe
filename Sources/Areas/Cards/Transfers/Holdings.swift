import SwotFormats
import SwotRules
import SwotStore

/// What an account has already, as far as an import needs it to add nothing twice.
struct Holdings: Sendable {
    struct Place: Sendable {
        let card: ID<Card>
        let stack: ID<Stack>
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
    private var byID: [ID<Card>: Place] = [:]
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
        let sides: Int64?
    }

    /// Gives the last number that it read, if there were any.
    private mutating func addCards(after seq: Int64, of run: ImportRun, in store: Store) async throws -> Int64? {
        let page = try await store.read { db in
            try db.all(
                """
                SELECT seq, id, stack_id, import_mark, deleted, position, origin,
                    CASE WHEN stack_id = \(run.job.stack) THEN front END, CASE WHEN stack_id = \(run.job.stack) THEN back END
                FROM cards WHERE account_id = \(run.account) AND seq > \(seq) ORDER BY seq LIMIT \(Self.pageSize)
                """
            ) { row in
                Held(
                    seq: try row.next(),
                    place: Place(
                        card: try row.next(), stack: try row.next(),
                        sides: try row.next(Int64?.self).map { ImportMark(number: $0).sides }, isDeleted: try row.next()
                    ),
                    position: try row.next(),
                    origin: try row.next(),
                    sides: try row.next(String?.self).map {
                        ImportMark(CardText(storedFront: $0, back: try row.next(), tags: []), isSuspended: false).sides
                    })
            }
        }
        for card in page {
            guard var home = stacks[card.place.stack] else { continue }
            if card.place.sides != nil { home.importedCards += 1 }
            home.lastPosition = max(home.lastPosition, min(card.position, 1 << 52))
            stacks[card.place.stack] = home
            byID[card.place.card] = card.place
            // A followed stack's cards have their author's origins, and are the author's to change.
            guard !home.isFollowed else { continue }
            let origin = card.origin.isEmpty ? AnkiIdentity.origin(ofWritten: card.place.card) : card.origin
            if byOrigin[origin] == nil || !card.place.isDeleted { byOrigin[origin] = card.place }
            if let sides = card.sides, !card.place.isDeleted { bySides[sides] = card.place }
        }
        return page.last?.seq
    }

    func find(exportedAs id: ID<Card>?, origin: String, sides: Int64) -> (Place, SpooledCard.Match)? {
        guard !byID.isEmpty else { return nil }
        if let id, let place = byID[id] { return (place, .byID) }
        return (byOrigin[origin] ?? bySides[sides]).map { ($0, .byOrigin) }
    }
}
