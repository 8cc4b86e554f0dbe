import Glibc

extension Database {
    /// Copies a backup to `path`, brings the copy up to date, and lets `change` work on it in one transaction.
    ///
    /// If another backup is given, its tables can be read there as `later.TABLE`, at the same version. Neither is altered.
    public static func redraft<Value>(
        _ backup: String, as path: String, beside later: String?, migrations: [Migration], reactions: Reactions,
        change: (Transaction) throws -> Value
    ) throws -> Value {
        var draft = try upToDateCopy(of: backup, at: path, migrations: migrations)
        draft.reactions = reactions
        let olderCopy = path + ".later.part"
        defer { removeSQLiteFiles(at: olderCopy) }
        if var later {
            if try Database.sqlite(path: later).dataVersion() < migrations.count {
                _ = try upToDateCopy(of: later, at: olderCopy, migrations: migrations)
                later = olderCopy
            }
            try draft.run("ATTACH \(later) AS later")
        }
        try draft.run("BEGIN")
        let value = try change(draft)
        try draft.run("COMMIT")
        return value
    }

    public static func removeSQLiteFiles(at path: String) {
        for ending in ["", "-wal", "-shm"] { unlink(path + ending) }
    }

    private static func upToDateCopy(of backup: String, at path: String, migrations: [Migration]) throws -> Transaction
    {
        removeSQLiteFiles(at: path)
        let source = Transaction(connection: try Database.sqlite(path: backup).connect(forWriting: false))
        // It writes only the copy, but SQLite refuses it all the same on a connection that may not write.
        try source.run("PRAGMA query_only = OFF")
        try source.run("VACUUM INTO \(path)")
        let copy = Transaction(connection: try Database.sqlite(path: path).connect(forWriting: true))
        try copy.run("BEGIN")
        try copy.migrate(through: migrations)
        try copy.run("COMMIT")
        return copy
    }
}
