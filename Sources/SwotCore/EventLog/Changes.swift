import SwotHTTP
import SwotRules
import SwotStore

/// The changes to one account within one transaction. Each takes the account's next number.
///
/// The counter is raised in the same transaction, so a device that has seen number n has seen all before it.
package final class Changes {
    /// Where the event that is being taken came from, and when it arrived.
    package struct Sender {
        package let device: ID<Device>
        package let time: Instant

        package init(device: ID<Device>, time: Instant) {
            self.device = device
            self.time = time
        }
    }

    package let db: Transaction
    package let account: ID<Account>
    /// Changes when the database is restored from a backup, which makes every cursor void.
    package let epoch: String
    /// The account's latest change when the transaction began.
    package let start: Milestone
    package private(set) var seq: Int64
    /// The sum of the account's ledger.
    package var points: Int
    private let startingPoints: Int
    /// The events that this transaction stored, as devices receive them, unless it also made edits.
    package private(set) var onlyEvents: [JSON]? = []
    private var lastEvent: Milestone
    private let spareMark = Milestone.newMark()
    package var sender: Sender?

    package init(_ db: Transaction, account: ID<Account>) throws {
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
    package func cursor(at read: Int64) -> Cursor { Cursor(epoch: epoch, seq: read, head: head) }

    package func finish() throws {
        guard seq != start.seq || points != startingPoints else { return }
        try db.run(
            "UPDATE cursors SET seq = \(seq), mark = \(head.mark), points = \(points) WHERE account_id = \(account)")
        guard seq != start.seq else { return }
        if lastEvent.seq != seq {
            try db.run("INSERT INTO cursor_marks (account_id, seq, mark) VALUES (\(account), \(seq), \(spareMark))")
        }
        db.afterCommit(Synced(account: account, cursor: cursor(at: seq)))
        if onlyEvents == nil { try db.raise(ContentEdited(by: account)) }
    }

    /// Takes numbers for rows that the caller writes itself, and gives the first.
    @discardableResult
    package func reserve(_ count: Int) -> Int64 {
        defer { (seq, onlyEvents) = (seq + Int64(count), nil) }
        return seq + 1
    }

    /// Stores an event that has been judged, and says whether it is new. A wiped one leaves only its receipt.
    package func append(_ incoming: IncomingEvent, about card: ID<Card>?, isWiped: Bool, receivedAt now: Instant) throws
        -> Bool
    {
        let (event, body) = (incoming.event, isWiped ? nil : incoming.body)
        let isNew = try db.changes(
            """
            INSERT INTO events (account_id, seq, id, card_id, area, device_time, received_at, body, quoted_card)
            VALUES (\(account), \(seq + 1), \(event.id), \(card), \(event.area?.rawValue),
                \(incoming.deviceTime), \(now), \(body), \(event.quotedCard))
            ON CONFLICT (id, account_id) DO NOTHING
            """)
        guard isNew else { return false }
        seq += 1
        lastEvent = Milestone(seq: seq, event: event.id, receivedAt: now)
        if let body { onlyEvents?.append(.encoded(body)) }
        return true
    }
}

extension Call {
    /// Changes the learner's data in one transaction, and tells their devices once it is committed.
    package func change<Value: Sendable>(
        as learner: Learner, _ work: @escaping @Sendable (Transaction, Changes) throws -> Value
    ) async throws -> Value {
        try await services.store.write { db in
            let changes = try Changes(db, account: learner.id)
            let value = try work(db, changes)
            try changes.finish()
            return value
        }
    }
}

/// An account's stacks, cards or media have changed.
package struct ContentEdited: Happening {
    package let by: ID<Account>

    package init(by: ID<Account>) {
        self.by = by
    }
}
