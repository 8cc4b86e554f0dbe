import FoundationEssentials
import Glibc
import OperatingArea
import SwotCore
import SwotRules
import SwotServer
import SwotStore

extension Setup {
    /// Left in the data folder by a server that keeps its data in PostgreSQL.
    private var movedNote: String { folder + "/data-is-in-postgresql" }

    /// A mistyped folder is an error, not a new empty server.
    func existingDatabase() throws -> Database {
        let database = try databaseInUse()
        if case .sqlite(let path) = database, access(path, F_OK) != 0 {
            throw Invalid(.noData, "There is no Swot data in “\(folder)”. Pass the server's --data or --database.")
        }
        return database
    }

    /// A command must not work on an SQLite file that the server has left for PostgreSQL.
    func databaseInUse() throws -> Database {
        let database = try database()
        guard case .sqlite = database else { return database }
        guard !isDatabaseOverridden else {
            throw Invalid(
                .twoDatabases,
                "The settings name a PostgreSQL database, and --data names an SQLite folder. Leave out --data to use the first, or SWOT_DATABASE to use the second."
            )
        }
        guard access(movedNote, F_OK) != 0 else {
            throw Invalid(
                .dataMoved,
                "The server of “\(folder)” keeps its data in PostgreSQL. Pass its --config or --database. To use SQLite there all the same, delete “\(movedNote)”."
            )
        }
        return database
    }

    /// Tells later commands which database the server of this folder uses.
    func noteServing(_ database: Database) {
        if case .sqlite = database {
            unlink(movedNote)
        } else if variables["SWOT_DATA"] != nil || database.isSameData(as: .sqlite(path: sqlitePath)) {
            Files.makeFile(movedNote)
        }
    }

    /// Makes the data folder and its file, if SQLite needs them.
    func makeRoom(for database: Database) throws {
        guard case .sqlite(let path) = database else { return }
        guard Files.makeFolder(folder) else {
            throw Invalid(.badFolder, "Cannot make the folder “\(folder)”. Choose another with --data.")
        }
        Files.makeFile(path)
    }

    /// Opening data from an earlier version migrates it, so it is backed up first.
    func readyToOpen(_ database: Database) throws -> Database {
        try backups().refuseIfLost(database)
        try makeRoom(for: database)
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
