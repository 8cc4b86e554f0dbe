import SwotCore
import SwotRules
import SwotStore

extension Services {
    private static let pupilsSampled = 300
    private static let eventsOfEach = 3000

    /// Once a day, works the difficulties out afresh, so that answers which have been erased leave no trace.
    package func refineDifficulties() async throws {
        let today = clock.now.utcDay
        let pupils: [ID<Account>] = try await store.read { db in
            if try db.hasDifficulties(of: today) { return [] }
            return try db.pupilsWhoPractised(since: today + -365, most: Self.pupilsSampled)
        }
        guard pupils.count >= Calibration.fewestPupils else { return }
        var calibration = Calibration()
        for pupil in pupils where !Task.isCancelled {
            let events = try await store.read { try $0.practiceEvents(of: pupil, latest: Self.eventsOfEach) }
            calibration.take(PracticeRecord(events: events, today: today))
        }
        try Task.checkCancellation()
        let difficulties = calibration.difficulties
        try await store.write { try $0.keep(difficulties, of: today) }
    }
}
