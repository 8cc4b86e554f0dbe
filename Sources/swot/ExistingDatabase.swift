import FoundationEssentials
import Glibc
import SwotRules
import SwotServer
import SwotStore

extension Setup {
    /// A mistyped folder is an error, not a new empty server.
    func existingDatabase() throws -> Database {
        let database = try database()
        if case .sqlite(let path) = database, access(path, F_OK) != 0 {
            throw Invalid("noData", "There is no Swot data in “\(folder)”. Pass the server's --data or --database.")
        }
        return database
    }

    /// Makes the data folder if SQLite needs one.
    func databaseWithFolder() throws -> Database {
        let database = try database()
        guard case .sqlite = database else { return database }
        guard (try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)) != nil
        else {
            throw Invalid("badFolder", "Cannot make the folder “\(folder)”. Choose another with --data.")
        }
        return database
    }

    /// Opening data from an earlier version migrates it, so it is backed up first.
    func readyToOpen(_ database: Database) throws -> Database {
        if let path = try backups().takeBeforeUpgrade(of: database) {
            log("The data is about to be upgraded. It was backed up to \(path) first.", as: .info)
        }
        return database
    }
}

extension Arguments {
    /// The database that `--data` or `--database` names, for a command that opens it.
    func existingDatabase() throws -> Database {
        let setup = try Setup(self)
        return try setup.readyToOpen(setup.existingDatabase())
    }
}
