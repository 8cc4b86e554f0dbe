import SwotRules
import SwotStore

/// Deleting that is too much for one transaction.
///
/// The transaction that asks for it does one slice, which is nearly always all of it. The rest is written down, so it
/// is finished even after a crash, and is done in slices between which other learners' answers go.
struct Chore: Sendable {
    enum Kind: String {
        case account, group, assignment, bank
        case deletedStack, erasure, unownedMedia

        /// Where the row is that goes, with all that depends on it.
        fileprivate var table: String? {
            [.account: "accounts", .group: "groups", .assignment: "assignments", .bank: "banks"][self]
        }
    }

    let kind: Kind
    var subject = ""
}

/// Leave this with `afterCommit` to have the chores done.
struct ChorePutOff: Sendable {}

extension Transaction {
    /// Says whether it is done. If it is not, the caller must put what is left out of everyone's sight.
    @discardableResult
    func begin(_ chore: Chore) throws -> Bool {
        guard let place = try step(chore, from: "") else { return true }
        try putOff(chore, at: place)
        return false
    }

    func putOff(_ chore: Chore, at place: String) throws {
        try run(
            """
            INSERT INTO chores (kind, subject, place) VALUES (\(chore.kind.rawValue), \(chore.subject), \(place))
            ON CONFLICT (kind, subject) DO UPDATE SET place = excluded.place
            """)
        afterCommit(ChorePutOff())
    }

    /// Does one slice, and says whether any is left.
    fileprivate func carryOn(with chore: Chore) throws -> Bool {
        let row: SQL = "kind = \(chore.kind.rawValue) AND subject = \(chore.subject)"
        guard let last: String = try value("SELECT place FROM chores WHERE \(row)") else { return false }
        let place = try step(chore, from: last)
        try run(place.map { "UPDATE chores SET place = \($0) WHERE \(row)" } ?? "DELETE FROM chores WHERE \(row)")
        return place != nil
    }

    /// Gives the place to go on from, or `nil` at the end.
    private func step(_ chore: Chore, from place: String) throws -> String? {
        if let table = chore.kind.table {
            guard try chore.kind != .group || withdrawSomeWorkNotices(of: chore.subject),
                try removeSome(of: chore.subject, from: table)
            else { return "" }
            if chore.kind == .account {
                try deleteUnownedMedia()
                try set(.traces, to: Traces.inLog.rawValue)
            }
            return nil
        }
        switch chore.kind {
        case .deletedStack: return try eraseSomeCards(in: chore.subject, after: place)
        case .erasure: return try Erasure(chore)?.carryOn(from: place, in: self)
        default: return try deleteSomeUnownedMedia(after: place)
        }
    }
}

extension Services {
    /// Takes a slice of each in turn, so that a small chore does not wait for a great one.
    func doChores() async throws {
        var isMoving = true
        while isMoving, !Task.isCancelled {
            let chores = try await store.read { db in
                try db.all("SELECT kind, subject FROM chores") { row in
                    try Chore.Kind(rawValue: row.next()).map { Chore(kind: $0, subject: try row.next()) }
                }
            }
            isMoving = false
            guard try chores.isEmpty ? true : await database.catchUpWithLog() else { return }
            for chore in chores.compactMap(\.self) {
                await attempt("Deleting (\(chore.kind) \(chore.subject))") {
                    _ = try await store.write { try $0.carryOn(with: chore) }
                    isMoving = true
                }
            }
        }
        try await clearTraces()
    }

    /// Keeps whoever asked for these chores waiting for a few seconds at most, so that they seldom see one half done.
    func wait(for chores: Chore...) async throws {
        let deadline = ContinuousClock.now + .seconds(5)
        for chore in chores {
            while .now < deadline, try await store.write({ try $0.carryOn(with: chore) }),
                try await database.catchUpWithLog()
            {}
        }
    }
}
