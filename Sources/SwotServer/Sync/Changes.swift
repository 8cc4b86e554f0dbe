import SwotHTTP
import SwotRules
import SwotStore

/// The changes to one account within one transaction. Each takes the account's next number.
///
/// The counter is raised in the same transaction, so a device that has seen number n has seen all before it.
struct Changes {
    private static let noStack = Invalid("noSuchStack", "The stack is not in this account.")
    static let noCard = Invalid("noSuchCard", "The card is not in this account.")

    /// Where the event that is being taken came from, and when it arrived.
    struct Sender {
        let device: ID<Device>
        let time: Instant
    }

    let db: Transaction
    let account: ID<Account>
    /// Changes when the database is restored from a backup, which makes every cursor void.
    let epoch: String
    /// The account's latest change when the transaction began.
    let start: Milestone
    private(set) var seq: Int64
    /// The sum of the account's ledger.
    var points: Int
    private let startingPoints: Int
    /// The events that this transaction stored, as devices receive them, unless it also made edits.
    private(set) var onlyEvents: [JSON]? = []
    private var lastEvent: Milestone
    private let spareMark = Milestone.newMark()
    private var sender: Sender?

    init(_ db: Transaction, account: ID<Account>) throws {
        let found: (Milestone, Int, String)? = try db.first(
            """
            SELECT seq, mark, points, (SELECT value FROM settings WHERE name = 'epoch') FROM cursors
            WHERE account_id = \(account)
            """
        ) { (Milestone(seq: try $0.next(), mark: try $0.next()), try $0.next(), try $0.next()) }
        guard let (start, points, epoch) = found else { throw Problem.notFound }
        (self.db, self.account, self.epoch, self.start) = (db, account, epoch, start)
        (seq, lastEvent, self.points, startingPoints) = (start.seq, start, points, points)
    }

    private var head: Milestone { lastEvent.seq == seq ? lastEvent : Milestone(seq: seq, mark: spareMark) }

    /// The cursor of a device that has read up to a number. No change may follow in the same transaction.
    func cursor(at read: Int64) -> Cursor { Cursor(epoch: epoch, seq: read, head: head) }

    func finish() throws {
        guard seq != start.seq || points != startingPoints else { return }
        try db.run(
            "UPDATE cursors SET seq = \(seq), mark = \(head.mark), points = \(points) WHERE account_id = \(account)")
        guard seq != start.seq else { return }
        if lastEvent.seq != seq {
            try db.run("INSERT INTO cursor_marks (account_id, seq, mark) VALUES (\(account), \(seq), \(spareMark))")
        }
        db.afterCommit(Synced(account: account, cursor: cursor(at: seq)))
        if onlyEvents == nil { try db.noteEdits(by: account) }
    }

    /// Takes numbers for rows that the caller writes itself, and gives the first.
    mutating func reserve(_ count: Int) -> Int64 {
        defer { (seq, onlyEvents) = (seq + Int64(count), nil) }
        return seq + 1
    }

    /// Takes one event. When it throws `Invalid`, the event is rejected and has changed nothing.
    mutating func take(_ incoming: IncomingEvent, receivedAt now: Instant, cursor: Cursor? = nil) throws -> Verdict {
        let event = incoming.event
        sender = Sender(device: event.device, time: now)
        // An answer to a card, which is most of the traffic, finds out by being inserted.
        if event.isEdit || event.area != .cards,
            try db.exists("SELECT 1 FROM events WHERE id = \(event.id) AND account_id || '' = \(account)")
        {
            return .duplicate
        }
        var card: ID<Card>?
        switch event.kind {
        case .stackEdit(let id, let change): try take(change, of: id, in: event, sentWith: cursor)
        case .cardEdit(let id, let change): try take(change, of: id, in: event)
        case .cardStep(let id, _):
            guard try db.hasCard(id, of: account) else { throw Self.noCard }
            card = id
        case .moreNewCards(let id):
            guard try db.stack(id, of: account) != nil else { throw Self.noStack }
        case .progress(.erased(let areas)):
            for area in areas { try Erasure(account: account, area: area, time: event.at).begin(with: &self) }
        case .progress(let step): try takeCourseStep(step, at: event.at)
        }
        let isWiped = try event.quotedCard.flatMap { try db.card($0, of: account) }?.isErased == true
        let body = isWiped ? nil : incoming.body
        let isNew = try db.changes(
            """
            INSERT INTO events (account_id, seq, id, card_id, area, device_time, received_at, body, quoted_card)
            VALUES (\(account), \(seq + 1), \(event.id), \(card), \(event.area?.rawValue),
                \(incoming.deviceTime), \(now), \(body), \(event.quotedCard))
            ON CONFLICT (id, account_id) DO NOTHING
            """)
        guard isNew else { return .duplicate }
        seq += 1
        lastEvent = Milestone(seq: seq, event: event.id, receivedAt: now)
        if let body { onlyEvents?.append(.encoded(body)) }
        try credit(event, receivedAt: now)
        return .accepted
    }

    mutating func edit(_ id: ID<Stack>, _ edit: StackEdit, at time: Instant) throws {
        let stored = try db.stack(id, of: account)
        guard let stack = edit.applied(to: stored, id: id, at: time) else { throw Self.noStack }
        if stack != stored { try put(stack) }
    }

    mutating func put(_ stack: Stack) throws {
        guard try db.save(stack, for: account, seq: seq + 1) else { throw Self.noStack }
        (seq, onlyEvents) = (seq + 1, nil)
        guard stack.isDeleted else { return }
        try db.eraseCards(in: stack.id)
        try db.forgetShare(of: stack.id, by: account)
    }

    mutating func edit(_ id: ID<Card>, _ edit: CardEdit, at time: Instant) throws {
        guard let card = edit.applied(to: try db.card(id, of: account), id: id, at: time) else { throw Self.noCard }
        try put(card)
    }

    mutating func put(_ card: Card) throws {
        var card = card
        let query: SQL = "SELECT deleted FROM stacks WHERE id = \(card.stack) AND account_id = \(account)"
        guard let stackIsDeleted = try db.value(query, as: Bool.self) else { throw Self.noStack }
        if stackIsDeleted, card.isDeleted {
            card = Card(
                id: card.id, stack: card.stack, addedAt: card.addedAt, text: .erased, position: 0, isDeleted: true)
        } else if stackIsDeleted {
            // Someone else's card is refused before a stack is made for it.
            guard try !db.exists("SELECT 1 FROM cards WHERE id = \(card.id) AND account_id <> \(account)") else {
                throw Self.noCard
            }
            card.stack = try recoveredStack(for: card.stack, at: sender?.time ?? card.addedAt)
        }
        guard try db.save(card, for: account, seq: seq + 1, by: sender) else { throw Self.noCard }
        (seq, onlyEvents) = (seq + 1, nil)
    }
}

extension Call {
    /// Changes the learner's data in one transaction, and tells their devices once it is committed.
    func change<Value: Sendable>(
        as learner: Learner, _ work: @escaping @Sendable (Transaction, inout Changes) throws -> Value
    ) async throws -> Value {
        try await services.store.write { db in
            var changes = try Changes(db, account: learner.id)
            let value = try work(db, &changes)
            try changes.finish()
            return value
        }
    }
}
