import SwotCore
import SwotStore

extension Setting {
    /// Made once, and carried by every backup and restore.
    package static let databaseID = Setting(name: "database_id")
    /// The ids of other databases that were restored over, with spaces between.
    package static let replacedDatabases = Setting(name: "replaced_databases")
}

/// Which database some data is, or is a backup of.
package struct Lineage {
    package let id: String
    package let replaced: [String]
    /// Data from version 12 or before has no id, but only an epoch that each restore changed. Its accounts tell more.
    private let firstAccounts: [String]
    private let hasID: Bool

    /// It is `nil` for whatever is not Swot's data, or cannot be read.
    package init?(of database: Database) {
        guard let found = try? database.inspect(Self.init) else { return nil }
        self = found
    }

    private init(_ db: Transaction) throws {
        let given = try db.setting(.databaseID)
        (id, hasID) = (try given ?? db.setting(Setting(name: "epoch")) ?? "", given != nil)
        replaced = try db.setting(.replacedDatabases)?.split(separator: " ").map(String.init) ?? []
        firstAccounts = try db.all("SELECT id FROM accounts ORDER BY created_at, id LIMIT 100") { try $0.next() }
    }

    func isSame(as other: Lineage) -> Bool {
        id == other.id || !(hasID && other.hasID) && !Set(firstAccounts).isDisjoint(with: other.firstAccounts)
    }
}

extension Database {
    /// Whether two databases, or backups, hold the same data at some two times.
    package func isSameData(as other: Database) -> Bool {
        guard let one = Lineage(of: self), let two = Lineage(of: other) else { return false }
        return one.isSame(as: two)
    }
}
