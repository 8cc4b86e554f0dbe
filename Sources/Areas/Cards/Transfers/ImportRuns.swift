import AccountsArea
import Glibc
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Services {

    /// Returns at once. The import's own row says how it ends.
    func carryOut(_ run: ImportRun) {
        Task {
            let text: String? = try await store.read {
                try $0.value("SELECT choices FROM imports WHERE id = \(run.job.id)")
            }
            let choices = try ImportChoices(json: JSON(parsing: text ?? "{}"))
            try await Importer(run: run, store: store, clock: clock, choices: choices).import(from: nil)
        }
    }

    /// Takes over the imports whose servers have stopped. Importing again adds nothing twice, so each starts afresh.
    func resumeImports() async throws {
        let now = clock.now
        guard try await store.read({ try !$0.strandedImports(at: now).isEmpty }) else { return }
        let runs = try await store.write { db in
            try db.strandedImports(at: now).compactMap { run, tries in
                try db.begin(run, at: now)
                // A file that was being read may be what stopped the server. One that was being saved has been read.
                guard tries > (run.job.stage == .reading ? 0 : 1) else { return run }
                try db.fail(run, because: "The server stopped while it was importing this.")
                return ImportRun?.none
            }
        }
        runs.forEach(carryOut)
    }

    /// Sees to the imports that nobody is watching.
    func tendImports() async throws {
        let now = clock.now
        try await store.write { try $0.expireImports(at: now) }
        try await resumeImports()
        try await store.tidyImports(of: nil)
    }
}

extension Importer {
    /// Imports a file straight into the database, which a server may be using. Cancelling the task cancels the import,
    /// unless it has begun to save cards. `report` is told the stage and how far it has come.
    package static func importFile(
        at path: String, choices: ImportChoices, for name: String, in store: Store, isInUse: Bool,
        report: @escaping @Sendable (_ stage: String, _ done: Int, _ total: Int) -> Void
    ) async throws -> ImportOutcome {
        var facts = stat()
        guard stat(path, &facts) == 0 else {
            throw Invalid(.unreadable, "Cannot read \(path): \(String(cString: strerror(errno))).")
        }
        let size = Int(facts.st_size)
        do {
            let run = try await store.write {
                try $0.beginImport(of: path, size: size, for: name, at: Clock.system.now)
            }
            var importer = Importer(run: run, store: store, clock: .system, choices: choices) {
                report($0.rawValue, $1, $2)
            }
            importer.givesWay = isInUse
            return try await withTaskCancellationHandler {
                try await importer.import(from: path)
            } onCancel: {
                Task { try? await store.write { try $0.cancelImport(run.job.id, of: run.account) } }
            }
        } catch let problem as Problem {
            throw Invalid(problem.cause, problem.words)
        } catch is ImportRun.Ended {
            throw Invalid(.cancelled, "The import was cancelled. Nothing was imported.")
        }
    }
}

extension Transaction {
    func importer(named name: String, at now: Instant) throws -> ID<Account> {
        guard let account = try account(named: name, at: now) else {
            throw Invalid(.noSuchAccount, "No account has the username “\(name)”.")
        }
        return account
    }

    fileprivate func beginImport(of path: String, size: Int, for name: String, at now: Instant) throws -> ImportRun {
        let account = try importer(named: name, at: now)
        // With no server running, nothing else would clear away a command that was killed.
        for (stranded, _) in try strandedImports(at: now) where stranded.account == account {
            try begin(stranded, at: now)
            try fail(stranded, because: "The import was stopped before it had finished.")
        }
        let fileName = path.pieces(between: "/").last ?? path
        let run = ImportRun(
            job: try addImport(named: fileName, size: size, into: nil, for: account, at: now), account: account)
        try begin(run, at: now)
        return run
    }
}
