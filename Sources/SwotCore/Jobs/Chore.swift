import SwotStore

/// Deleting that is too much for one transaction.
///
/// The transaction that asks for it does one slice, which is nearly always all of it. The rest is written down, so it
/// is finished even after a crash, and is done in slices between which other learners' answers go.
package struct Chore: Sendable {
    package struct Kind: Sendable {
        /// It is stored.
        let name: String
        /// Does one slice. Gives the place to go on from, or `nil` at the end.
        let step: @Sendable (Transaction, _ subject: String, _ place: String) throws -> String?

        package init(
            _ name: String,
            step: @escaping @Sendable (Transaction, _ subject: String, _ place: String) throws -> String?
        ) {
            (self.name, self.step) = (name, step)
        }

        /// Removes the row of a table that the subject names, with all that depends on it.
        package init(_ name: String, removingFrom table: String) {
            self.init(name) { db, subject, _ in try db.removeSome(of: subject, from: table) ? nil : "" }
        }
    }

    let kind: Kind
    /// A chore with none sweeps up after everyone.
    let subject: String

    package init(kind: Kind, subject: String = "") { (self.kind, self.subject) = (kind, subject) }
}

/// Leave this with `afterCommit` to have the chores done.
struct ChorePutOff: Sendable {}

extension Transaction {
    /// Says whether it is done. If it is not, the caller must put what is left out of everyone's sight.
    @discardableResult
    package func begin(_ chore: Chore) throws -> Bool {
        guard let place = try chore.kind.step(self, chore.subject, "") else { return true }
        try putOff(chore, at: place)
        return false
    }

    package func putOff(_ chore: Chore, at place: String) throws {
        try run(
            """
            INSERT INTO chores (kind, subject, place) VALUES (\(chore.kind.name), \(chore.subject), \(place))
            ON CONFLICT (kind, subject) DO UPDATE SET place = excluded.place
            """)
        afterCommit(ChorePutOff())
    }

    /// Does one slice, and says whether any is left.
    fileprivate func carryOn(with chore: Chore) throws -> Bool {
        let row: SQL = "kind = \(chore.kind.name) AND subject = \(chore.subject)"
        guard let last: String = try value("SELECT place FROM chores WHERE \(row)") else { return false }
        let place = try chore.kind.step(self, chore.subject, last)
        try run(place.map { "UPDATE chores SET place = \($0) WHERE \(row)" } ?? "DELETE FROM chores WHERE \(row)")
        return place != nil
    }

    /// Drops the waiting chores of a kind whose subjects start so, and gives those subjects.
    package func dropChores(of kind: Chore.Kind, startingWith prefix: String) throws -> [String] {
        try all("DELETE FROM chores WHERE kind = \(kind.name) AND subject LIKE \(prefix + "%") RETURNING subject") {
            try $0.next()
        }
    }
}

extension Services {
    /// Takes a slice of each in turn, so that a small chore does not wait for a great one.
    func doChores() async throws {
        var isMoving = true
        while isMoving, !Task.isCancelled {
            let chores = try await waitingChores()
            isMoving = false
            guard try chores.isEmpty ? true : await database.catchUpWithLog() else { return }
            for chore in chores {
                await attempt("Deleting (\(chore.kind.name) \(chore.subject))") {
                    _ = try await store.write { try $0.carryOn(with: chore) }
                    isMoving = true
                }
            }
        }
        try await clearTraces()
    }

    /// Keeps whoever asked for a chore waiting for a few seconds at most, so that they seldom see it half done.
    package func wait(for chore: Chore, thenSweeping sweeps: Bool = false) async throws {
        let deadline = ContinuousClock.now + .seconds(5)
        func finish(where isWanted: (Chore) -> Bool) async throws {
            for chore in try await waitingChores() where isWanted(chore) {
                while .now < deadline, try await store.write({ try $0.carryOn(with: chore) }),
                    try await database.catchUpWithLog()
                {}
            }
        }
        try await finish { $0.kind.name == chore.kind.name && $0.subject == chore.subject }
        if sweeps { try await finish(where: \.subject.isEmpty) }
    }

    private func waitingChores() async throws -> [Chore] {
        let rows: [(kind: String, subject: String)] = try await store.read {
            try $0.all("SELECT kind, subject FROM chores") { (try $0.next(), try $0.next()) }
        }
        return rows.compactMap { row in
            choreKinds.first { $0.name == row.kind }.map { Chore(kind: $0, subject: row.subject) }
        }
    }
}
