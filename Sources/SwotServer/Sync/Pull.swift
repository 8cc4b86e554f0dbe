import SwotRules
import SwotStore

/// How far a device has read. Devices treat its text as opaque.
struct Cursor: Sendable {
    let epoch: String
    let seq: Int64

    var text: String { epoch + "." + String(seq) }
}

extension Cursor: JSONReadable {
    init(json: JSON) throws(Invalid) {
        let parts = try String(json: json).utf8.split(separator: UInt8(ascii: ".")).compactMap { String($0) }
        guard parts.count == 2, let seq = Int64(parts[1]), seq >= 0 else {
            throw .expected("null, or the cursor of an earlier reply")
        }
        self.init(epoch: parts[0], seq: seq)
    }
}

/// One page of what a device has not yet seen.
struct Pull: Sendable {
    private static let mostRows = 2000
    /// A first page is short: it is all that a program which only sends answers, and keeps no cursor, ever gets.
    private static let mostRowsAtFirst = 20

    private(set) var cursor: Cursor
    let points: Int
    private(set) var more = false
    /// The cursor is from before a restore, so the device must send all that it has and read from the start.
    private(set) var startAgain = false
    private(set) var stacks: [Stack] = []
    private(set) var cards: [Card] = []
    private(set) var events: [JSON] = []

    init(_ db: Transaction, after given: Cursor?, changes: Changes) throws {
        cursor = Cursor(epoch: changes.epoch, seq: changes.seq)
        points = changes.points
        if let given, given.epoch != changes.epoch || given.seq > changes.startingSeq {
            (cursor, more, startAgain) = (Cursor(epoch: changes.epoch, seq: 0), true, true)
            return
        }
        let from = given?.seq ?? 0
        if from == changes.startingSeq, let own = changes.onlyEvents {
            // The device was up to date, so its own events are all the news there is.
            events = own
            return
        }
        // Each number belongs to one row at most, so a span of numbers bounds the page.
        let to = min(changes.seq, from + Int64(given == nil ? Self.mostRowsAtFirst : Self.mostRows))
        (cursor, more) = (Cursor(epoch: changes.epoch, seq: to), to < changes.seq)
        let account = changes.account
        stacks = try db.all(
            "SELECT \(fixed: Stack.columns) FROM stacks WHERE account_id = \(account) AND seq > \(from) AND seq <= \(to)",
            Stack.init)
        cards = try db.all(
            "SELECT \(fixed: Card.columns) FROM cards WHERE account_id = \(account) AND seq > \(from) AND seq <= \(to)",
            Card.init)
        events = try db.all(
            "SELECT body FROM events WHERE account_id = \(account) AND seq > \(from) AND seq <= \(to) AND body IS NOT NULL"
        ) { .encoded(try $0.next()) }
    }
}
