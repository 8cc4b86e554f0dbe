import Glibc
import SwotServer

/// `swot backup` and `swot restore`.
struct BackupCommand {
    private let arguments: Arguments
    private let path: String

    init(_ words: [String]) throws {
        arguments = try Arguments(words, options: ["--data", "--database"], plainAtMost: 1)
        guard let path = arguments.plain.first else { throw UsageError("Name the backup's file.") }
        self.path = path
        umask(0o077)
    }

    func backUp() throws {
        try Backups.write(Setup(arguments).existingDatabase(), to: path)
        print("Backed up to \(path).")
    }

    func restore() throws {
        let setup = try Setup(arguments)
        try Backups.check(path)
        let restored = try setup.backups().restore(path, into: setup.databaseWithFolder())
        if let replaced = restored.replaced { print("What was there before is in \(replaced).") }
        for check in restored.checks { print(check) }
        print("Restored. Each device will send again whatever the backup lacks.")
    }
}
