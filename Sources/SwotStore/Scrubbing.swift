import Dispatch

extension Transaction {
    /// From now on, SQLite's writer fills what it deletes with zeros.
    public func overwriteWhatIsDeleted() throws {
        if isSQLite { try run("PRAGMA secure_delete = ON") }
    }
}

extension Database {
    /// Rebuilding holds up every write, so it is done only to a file small enough to take about a second.
    private static let largestToRebuild = 64 << 20

    /// Clears deleted rows out of SQLite's files. PostgreSQL's own vacuum does that in its own time.
    ///
    /// The write-ahead log holds old pages whole. Moving rows between pages can also leave stray copies in a page's
    /// unused space, which only rebuilding the file removes.
    public func scrub(rebuilding: Bool) async throws {
        guard case .sqlite = self else { return }
        try await withCheckedThrowingContinuation { continuation in
            DispatchQueue(label: "swot.scrub").async {
                continuation.resume(with: Result { try scrubNow(rebuilding: rebuilding) })
            }
        }
    }

    private func scrubNow(rebuilding: Bool) throws {
        let db = Transaction(connection: try connect(forWriting: true))
        if rebuilding, try db.bytesOnDisk() <= Self.largestToRebuild { try db.run("VACUUM") }
        guard try db.value("PRAGMA wal_checkpoint(TRUNCATE)") == 0 else {
            throw StoreError("SQLite's log is in use, and could not be emptied.")
        }
    }
}
