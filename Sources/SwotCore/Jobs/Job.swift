import SwotRules
import SwotStore

/// Something that the server does unasked. Each job has a task of its own, so none waits for another or fails with it.
package struct Job: Sendable {
    let name: String
    let interval: Duration
    /// Whether a note that a transaction has left is a reason to run at once.
    var isCalled: @Sendable (any Sendable) -> Bool = { _ in false }
    /// Whether it rests for as long as it has worked, and so takes half of one core at most.
    var rests = false
    let work: @Sendable (Services) async throws -> Void

    package init(_ name: String, every seconds: Int, work: @escaping @Sendable (Services) async throws -> Void) {
        (self.name, interval, self.work) = (name, .seconds(seconds), work)
    }

    package func also<Note>(after note: Note.Type, resting: Bool = false) -> Job {
        var job = self
        (job.isCalled, job.rests) = ({ $0 is Note }, resting)
        return job
    }

}

/// A job of one server.
package struct RunningJob: Sendable {
    private let job: Job
    private let wakeup = Wakeup()

    package init(_ job: Job) { self.job = job }

    package func hear(_ note: any Sendable) { if job.isCalled(note) { wakeup.signal() } }

    /// Runs until it is cancelled.
    package func run(with services: Services) async {
        let timer = Task { repeat { wakeup.signal() } while (try? await Task.sleep(for: job.interval)) != nil }
        defer { timer.cancel() }
        for await _ in wakeup.signals {
            let time = await ContinuousClock().measure {
                do { try await job.work(services) } catch {
                    if !Task.isCancelled { log("\(job.name) are held up: \(error)") }
                }
            }
            if job.rests { try? await Task.sleep(for: time) }
        }
    }
}

extension Services {
    /// Does one item of a job. If it fails, the job goes on to the next.
    package func attempt(_ what: String, _ work: () async throws -> Void) async {
        guard !Task.isCancelled else { return }
        do { try await work() } catch { if !Task.isCancelled { log("\(what) is held up: \(error)") } }
    }

    /// The same for an item whose size its user decides. It is written down first, so if the process ends while it is
    /// in hand, it is left alone for a day. That also keeps a second server off it.
    package func attemptGuarded(_ what: String, _ work: () async throws -> Void) async {
        await attempt(what) {
            let now = clock.now
            let isFree = try await store.write { db in
                try db.run("DELETE FROM job_items WHERE not_before <= \(now)")
                return try db.changes(
                    "INSERT INTO job_items (name, not_before) VALUES (\(what), \(now.adding(seconds: 86_400))) ON CONFLICT DO NOTHING"
                )
            }
            guard isFree else { return }
            await attempt(what, work)
            // A database that has just failed the work may fail this too.
            while (try? await store.write { try $0.run("DELETE FROM job_items WHERE name = \(what)") }) == nil {
                try await Task.sleep(for: .seconds(5))
            }
        }
    }
}
