import SwotCore
import SwotRules
import SwotStore

extension Services {
    /// A longer silence from the database, or a longer sleep of the machine, is an outage.
    private static let longestSilence = 15

    /// Runs until it is cancelled.
    func watchForOutages() async {
        var heard = clock.now
        while (try? await Task.sleep(for: .seconds(2))) != nil {
            do {
                _ = try await store.read { try $0.exists("SELECT 1 FROM settings") }
                if clock.now > heard.adding(seconds: Self.longestSilence) { try await excuseOutage() }
                heard = clock.now
            } catch {
                continue
            }
        }
    }

    /// For when the server comes back. A running server closes a section soon after its time, so one that is still
    /// open had its deadline in the outage, or has it before its device will have tried again.
    func excuseOutage() async throws {
        let now = clock.now
        try await store.write { db in
            let open: [(ID<Assignment>, ID<Account>)] = try db.all(
                "SELECT assignment_id, account_id FROM class_work WHERE closes_at <= \(now.adding(seconds: Sitting.timeToReturn))"
            ) { (try $0.next(), try $0.next()) }
            for (assignment, pupil) in open {
                guard var work = try db.workIfAny(assignment, of: pupil) else { continue }
                work.sitting.excuse(outageEnding: now)
                try db.save(&work, at: now)
            }
        }
    }
}
