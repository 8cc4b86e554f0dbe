import Glibc
import SwotRules
import SwotStore

extension Arguments {
    /// The database that `--data` or `--database` names. A mistyped folder is an error, not a new empty server.
    func existingDatabase() throws -> Database {
        let setup = try Setup(self, options: ["--data", "--database"])
        let database = try setup.database()
        if case .sqlite(let path) = database, access(path, F_OK) != 0 {
            throw Invalid(
                "noData", "There is no Swot data in “\(setup.folder)”. Pass the server's --data or --database.")
        }
        return database
    }
}
