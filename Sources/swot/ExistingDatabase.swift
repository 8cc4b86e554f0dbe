import Glibc
import SwotRules
import SwotStore

extension Arguments {
    /// The database that `--data` or `--database` names. A mistyped folder is an error, not a new empty server.
    func existingDatabase() throws -> Database {
        if let url = self["--database"] { return .postgres(url: url) }
        let folder = self["--data"] ?? "data"
        guard access(folder + "/swot.sqlite", F_OK) == 0 else {
            throw Invalid("noData", "There is no Swot data in “\(folder)”. Pass the server's --data or --database.")
        }
        return .sqlite(path: folder + "/swot.sqlite")
    }
}
