import SwotRules
import SwotStore

/// Wipes what a learner did in one area before a time. Devices stop counting it as soon as they hear of the event.
struct Erasure {
    /// So many of the account's changes are looked at by one statement.
    private static let span: Int64 = 500

    let account: ID<Account>
    let area: Area
    let time: Instant

    func begin(with changes: inout Changes) throws {
        if area == .courses { try changes.db.forgetPasses(of: account, before: time) }
        guard let place = try wipeSome(after: 0, with: &changes) else { return }
        // A later erasure takes in all that an earlier one has left.
        let prefix = "\(account)/\(area.rawValue)/"
        let others: [String] = try changes.db.all(
            "DELETE FROM chores WHERE kind = 'erasure' AND subject LIKE \(prefix + "%") RETURNING subject"
        ) { try $0.next() }
        let latest = others.compactMap { Self(Chore(kind: .erasure, subject: $0))?.time }.reduce(time, max)
        try changes.db.putOff(
            Chore(kind: .erasure, subject: prefix + "\(latest.milliseconds)"), at: others.isEmpty ? "\(place)" : "0")
    }

    func carryOn(from place: String, in db: Transaction) throws -> String? {
        guard try db.exists("SELECT 1 FROM cursors WHERE account_id = \(account)") else { return nil }
        var changes = try Changes(db, account: account)
        let next = try wipeSome(after: Int64(place) ?? 0, with: &changes)
        try changes.finish()
        return next.map { "\($0)" }
    }

    private func wipeSome(after start: Int64, with changes: inout Changes) throws -> Int64? {
        let (db, end) = (changes.db, changes.seq)
        for from in stride(from: start, to: end, by: Int(Self.span)) {
            guard !db.slice.isUsedUp else { return from }
            let span: SQL = "account_id = \(account) AND seq > \(from) AND seq <= \(from + Self.span)"
            try db.run(
                """
                UPDATE events SET body = NULL, card_id = NULL, area = NULL
                WHERE \(span) AND area = \(area.rawValue) AND (device_time < \(time) OR received_at < \(time))
                """)
            db.slice.use(rows: Int(min(Self.span, end - from)) / 4)
            guard area == .cards else { continue }
            let imported: [ID<Card>] = try db.ids(
                "SELECT id FROM cards WHERE \(span) AND earlier IS NOT NULL AND added_at < \(time)")
            for id in imported {
                try db.run("UPDATE cards SET earlier = NULL, seq = \(changes.reserve(1)) WHERE id = \(id)")
            }
        }
        return nil
    }
}

extension Erasure {
    init?(_ chore: Chore) {
        let parts = chore.subject.pieces(between: "/")
        guard parts.count == 3, let account = ID<Account>(parts[0]), let area = Area(rawValue: parts[1]),
            let time = Int64(parts[2])
        else { return nil }
        self.init(account: account, area: area, time: Instant(milliseconds: time))
    }
}
