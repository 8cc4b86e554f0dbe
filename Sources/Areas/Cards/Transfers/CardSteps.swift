import SwotCore
import SwotFormats
import SwotRules
import SwotStore

/// What a learner has done with each card. It is sorted by the database and kept on disk, since it has no limit.
package struct CardSteps: Sendable {
    private let file: ScratchFile
    private var places: [ID<Card>: Range<Int>] = [:]

    /// Of one stack, or of all.
    package init(_ db: Transaction, of account: ID<Account>, in stack: ID<Stack>? = nil) throws {
        file = try ScratchFile()
        let among: SQL = stack.map { "IN (SELECT id FROM cards WHERE stack_id = \($0))" } ?? "IS NOT NULL"
        var pending: [UInt8] = []
        try db.each(
            "SELECT card_id, body FROM events WHERE account_id = \(account) AND card_id \(among) ORDER BY card_id, seq"
        ) { row in
            let (card, start): (ID<Card>, Int) = (try row.next(), file.size + pending.count)
            pending += try row.next(String.self).utf8
            pending.append(0)
            places[card] = (places[card]?.lowerBound ?? start)..<file.size + pending.count
            guard pending.count > 1 << 20 else { return }
            try file.append(pending)
            pending.removeAll(keepingCapacity: true)
        }
        try file.append(pending)
    }

    var cards: some Sequence<ID<Card>> { places.keys }

    /// In the order that they arrived.
    package func events(of card: ID<Card>) throws -> [Event] {
        try places[card].map(file.bytes)?.split(separator: 0).map { try Event(json: JSON(parsing: Array($0))) } ?? []
    }
}
