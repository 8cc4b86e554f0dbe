import OperatingArea
import SwotCore
import SwotStore

extension Backups {
    /// What the operator is told after a restore.
    package struct Restored {
        /// The backup of the data that was there.
        package let replaced: String?
        /// What could not be carried forward from it.
        package let checks: [String]
    }

    /// Where a backup is readied before it is restored. A crash leaves it under a name that is pruned.
    func draftPath() throws -> String {
        guard Files.makeFolder(folder) else { throw StoreError("Cannot make the folder “\(folder)”.") }
        return "\(folder)/\(Self.name(for: .beforeRestore, at: Clock.system.now)).draft.part"
    }
}
