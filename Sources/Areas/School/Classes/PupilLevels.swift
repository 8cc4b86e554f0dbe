import AccountsArea
import PracticeArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// A pupil's standing in the 11+, as their tutor sees it.
struct PupilLevels: Codable, Reply {
    let name: String
    /// What the pupil sees. It rests on study that the tutor did not set, so it is missing unless the pupil shares it.
    let report: Verbatim?

    init(_ db: Transaction, of pupil: ClassPupil, zones: Zones, at now: Instant) throws {
        let today = now.studyDay(utcOffset: try db.zone(of: pupil.id, in: zones).utcOffset(at: now))
        let record = PracticeRecord(events: try db.practiceEvents(of: pupil.id), today: today)
        name = pupil.name
        report =
            record.sharesLevels
            ? Verbatim(try PupilReport(record, db.difficulties(), bank: QuestionBank.shipped.get()).json) : nil
    }
}
