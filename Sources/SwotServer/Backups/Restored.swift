import FoundationEssentials
import SwotStore

extension Backups {
    /// What the operator is told after a restore.
    public struct Restored {
        /// The backup of the data that was there.
        public let replaced: String?
        /// What could not be carried forward from it.
        public let checks: [String]
    }

    /// Where a backup is readied before it is restored. A crash leaves it under a name that is pruned.
    func draftPath() throws -> String {
        guard (try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)) != nil
        else {
            throw StoreError("Cannot make the folder “\(folder)”.")
        }
        let time = Clock.system.now.description.prefix(19).filter { $0 != ":" }
        return "\(folder)/\(Occasion.beforeRestore.rawValue)-\(time)Z.sqlite.draft.part"
    }
}
