import Dispatch
import Synchronization

/// Runs jobs on one connection, off the threads that serve requests.
///
/// The jobs that gather while one transaction commits all share the next. So a busy server pays for one flush to disk
/// per group, and still tells nobody "done" before their group is on disk.
final class Worker: @unchecked Sendable {
    struct Job: Sendable {
        /// Does the work, and gives what to call once it is committed.
        let run: @Sendable (Transaction) throws -> @Sendable () -> Void
        let fail: @Sendable (any Error) -> Void
    }

    private struct Inbox {
        var jobs: [Job] = []
        var isDraining = false
    }

    /// Touched only on `queue`.
    private let connection: any Connection
    private let isWriter: Bool
    private let reactions: Reactions
    private let queue = DispatchQueue(label: "swot.store")
    private let inbox = Mutex(Inbox())

    /// A patient worker's statements, and its wait for other servers' writes, may take any time.
    init(_ database: Database, isWriter: Bool, isPatient: Bool = false, reactions: Reactions = Reactions()) throws {
        self.reactions = reactions
        connection = try database.connect(forWriting: isWriter)
        if isPatient, case .postgres = database { _ = try connection.run("SET statement_timeout = 0") }
        self.isWriter = isWriter
    }

    var isBusy: Bool { inbox.withLock { $0.isDraining } }

    func perform<Value: Sendable>(_ work: @escaping @Sendable (Transaction) throws -> Value) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            let job = Job(
                run: { transaction in
                    let value = try work(transaction)
                    return { continuation.resume(returning: value) }
                }, fail: { continuation.resume(throwing: $0) })
            let wasDraining = inbox.withLock { inbox in
                inbox.jobs.append(job)
                return exchange(&inbox.isDraining, with: true)
            }
            if !wasDraining { queue.async { self.drain() } }
        }
    }

    private func drain() {
        while true {
            let group = inbox.withLock { inbox in
                inbox.isDraining = !inbox.jobs.isEmpty
                return exchange(&inbox.jobs, with: [])
            }
            guard !group.isEmpty else { return }
            commit(group)
        }
    }

    /// A job that throws is rolled back alone, by a savepoint. Savepoints cost a copy of each page that is touched, and
    /// jobs seldom throw, so a group is first tried without them. A job may therefore run twice.
    private func commit(_ group: [Job], isCareful: Bool = false) {
        var isJobsFault = false
        do {
            try connection.begin(forWriting: isWriter)
            isJobsFault = !isCareful
            let endings = try group.map {
                isCareful ? try attempt($0) : try $0.run(Transaction(connection: connection, reactions: reactions))
            }
            isJobsFault = false
            _ = try connection.run("COMMIT")
            for ending in endings { ending() }
        } catch {
            _ = try? connection.run("ROLLBACK")
            guard !isJobsFault || group.count == 1 else { return commit(group, isCareful: true) }
            for job in group { job.fail(error) }
        }
    }

    /// This throws only when the whole transaction is lost.
    private func attempt(_ job: Job) throws -> @Sendable () -> Void {
        _ = try connection.run("SAVEPOINT job")
        let ending: @Sendable () -> Void
        do {
            ending = try job.run(Transaction(connection: connection, reactions: reactions))
        } catch {
            guard (try? connection.run("ROLLBACK TO job")) != nil else { throw error }
            ending = { job.fail(error) }
        }
        _ = try connection.run("RELEASE job")
        return ending
    }
}
