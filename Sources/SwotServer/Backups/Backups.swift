import FoundationEssentials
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

    /// So many of each kind but the daily are kept.
    private static let othersKept = 3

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
        try database.backUp(to: path, migrations: migrations)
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
        let draft = try draftPath()
        defer { Database.removeSQLiteFiles(at: draft) }
        let checks = try LaterProtections.apply(from: replaced, to: path, as: draft, at: Clock.system.now)
        try database.restore(from: draft, migrations: migrations) { db in
            // A new epoch voids every cursor, which is how devices know to send what the backup lacks.
            try db.run("UPDATE settings SET value = \(String(Secret.new().prefix(8))) WHERE name = 'epoch'")
        }
        return Restored(replaced: replaced, checks: checks)
    }

    func take(_ occasion: Occasion, of database: Database, at now: Instant, pruning: Bool = true) throws -> String {
        let files = FileManager.default
        guard (try? files.createDirectory(atPath: folder, withIntermediateDirectories: true)) != nil else {
            throw StoreError("Cannot make the folder “\(folder)”.")
        }
        let path = "\(folder)/\(occasion.rawValue)-\(now.description.prefix(19).filter { $0 != ":" })Z.sqlite"
        try database.backUp(to: path, migrations: migrations)
        if pruning { try prune(at: now) }
        return path
    }

    /// Only files with the names that ``take(_:of:at:pruning:)`` gives are touched.
    private func prune(at now: Instant) throws {
        let files = FileManager.default
        let names = try files.contentsOfDirectory(atPath: folder).sorted()
        for occasion in Occasion.allCases {
            let own = names.filter { $0.hasPrefix(occasion.rawValue + "-2") && $0.holds("Z.sqlite") }
            let whole = own.filter { $0.hasSuffix(".sqlite") }
            let today = occasion.rawValue + "-" + now.description.prefix(10)
            // A part from an earlier day was left by a crash.
            let parts = own.filter { $0.holds(".part") && !$0.hasPrefix(today) }
            // Today counts once, so that backing up often does not push the older days out.
            let earlier = occasion == .daily ? whole.filter { $0.hasPrefix(today) }.dropLast() : []
            let old = whole.filter { !earlier.contains($0) }.dropLast(
                occasion == .daily ? max(days, 1) : Self.othersKept)
            for name in parts + earlier + old {
                try files.removeItem(atPath: folder + "/" + name)
            }
        }
    }
}
