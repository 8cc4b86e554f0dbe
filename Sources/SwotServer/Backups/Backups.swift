import SwotRules
import SwotStore

/// The folder in which the server keeps backups of its own accord.
public struct Backups: Sendable {
    /// Why a backup was taken. Its file's name starts with this.
    enum Occasion: String, CaseIterable {
        case daily
        case beforeUpgrade = "before-upgrade"
        case beforeRestore = "before-restore"
    }

    let folder: String
    /// How many daily backups to keep. With none, none is taken.
    let days: Int

    /// Reads settings that are named as the environment variables are.
    public init(_ variables: [String: String], dataFolder: String) throws {
        guard let days = Int(variables["SWOT_KEEP_BACKUPS"] ?? "7"), (0...3650).contains(days) else {
            throw Invalid.setting("--keep-backups takes a number of days, or 0 for no daily backups.")
        }
        (folder, self.days) = (variables["SWOT_BACKUPS"] ?? dataFolder + "/backups", days)
    }

    /// Throws, naming the cause, unless the file is a whole backup that this version can restore.
    public static func check(_ path: String) throws { try Database.checkBackup(at: path, migrations: migrations) }

    /// Writes a backup to a file of the operator's choosing. The server may be running.
    public static func write(_ database: Database, to path: String) throws {
        guard try database.dataVersion() > 0 else { throw Invalid("noData", "There is no Swot data in this database.") }
        let old = Database.sqlite(path: path)
        guard Files.isEmpty(path) || old.isSameData(as: database) && !old.hasBeenServed else {
            throw Invalid(
                "fileExists",
                "“\(path)” is there already, and is \(old.hasBeenServed ? "a database itself, " : "")"
                    + "not a backup of this data. Choose another name, or delete it first.")
        }
        try database.backUp(to: path, migrations: migrations)
    }

    /// Starting empty beside backups would hide that the data has gone, as when its disk is not mounted.
    public func refuseIfLost(_ database: Database) throws {
        guard let latest, try database.dataVersion() == 0 else { return }
        let place = if case .sqlite(let path) = database { "“\(path)”" } else { "the PostgreSQL database" }
        throw Invalid(
            "dataMissing",
            "There is no data in \(place), but there are backups in “\(folder)”. Put the data back, or run "
                + "swot restore \(latest) with the same settings. To start afresh, move the backups away first.")
    }

    /// Backs up data from an earlier version, which opening it would migrate. Gives the file's path if it did.
    public func takeBeforeUpgrade(of database: Database) throws -> String? {
        guard (1..<migrations.count).contains(try database.dataVersion()) else { return nil }
        do {
            return try take(.beforeUpgrade, of: database, at: Clock.system.now)
        } catch {
            throw Invalid(
                "noBackup",
                "The data must be backed up before it is upgraded, and that failed: \(error) "
                    + "Choose a folder with room by --backups. Nothing was changed.")
        }
    }

    /// Replaces the data with a backup that has been checked, keeping its later protections.
    public func restore(_ path: String, into database: Database) throws -> Restored {
        var replaced: String?
        do {
            // Nothing is pruned, since the file that is being restored may be the oldest of these.
            if try database.dataVersion() > 0 {
                replaced = try take(.beforeRestore, of: database, at: Clock.system.now, pruning: false)
            }
        } catch {
            throw Invalid(
                "noBackup",
                "The data that is there now could not be backed up: \(error) "
                    + "Restore into an empty folder or database instead. Nothing was changed.")
        }
        let before = Lineage(of: database)
        let draft = try draftPath()
        defer { Database.removeSQLiteFiles(at: draft) }
        let checks = try LaterProtections.apply(from: replaced, to: path, as: draft, at: Clock.system.now)
        try database.restore(from: draft, migrations: migrations) { db in
            // The backup that has just been taken must expire too, even if it is of another database.
            let id = try db.setting(.databaseID)
            let others = (before.map { $0.replaced + [$0.id] } ?? []).filter { $0 != id }
            if !others.isEmpty { try db.set(.replacedDatabases, to: others.joined(separator: " ")) }
            // A new epoch voids every cursor, which is how devices know to send what the backup lacks.
            try db.run("UPDATE settings SET value = \(String(Secret.new().prefix(8))) WHERE name = 'epoch'")
        }
        return Restored(replaced: replaced, checks: checks)
    }

    func take(_ occasion: Occasion, of database: Database, at now: Instant, pruning: Bool = true) throws -> String {
        guard Files.makeFolder(folder) else { throw StoreError("Cannot make the folder “\(folder)”.") }
        let path = folder + "/" + Self.name(for: occasion, at: now)
        try database.backUp(to: path, migrations: migrations)
        Files.giveToFolderOwner(path)
        if pruning { try prune(for: database, at: now) }
        return path
    }

    static func name(for occasion: Occasion, at time: Instant) -> String {
        "\(occasion.rawValue)-\(time.description.prefix(19).filter { $0 != ":" })Z.sqlite"
    }
}
