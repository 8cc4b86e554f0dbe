/// Statistics, exam outlooks and fitting, as a device calls them. The attachment is what ``Desk`` gave for `studyRecord`.
public enum InsightDesk {
    /// Answers `{"call", "now", "utcOffset"}` with `{"result"}` or `{"error"}`.
    public static func respond(to request: [UInt8], attachment: [UInt8]) -> JSON {
        do {
            return ["result": try answer(JSON(parsing: request), StudyRecord(attachment))]
        } catch {
            return ["error": error.json]
        }
    }

    private static func answer(_ request: JSON, _ record: StudyRecord) throws(Invalid) -> JSON {
        let now = Instant(milliseconds: try request.read("now"))
        let today = now.studyDay(utcOffset: try request.read("utcOffset", in: -1440...1440))
        switch try request.read("call", as: String.self) {
        case "statistics": return Statistics(of: record, today: today).json
        case "examOutlook": return record.stacks.first.flatMap { ExamOutlook(of: $0, today: today) }?.json ?? .null
        case "fitReadiness": return PersonalFit(to: record).readiness
        case "fit": return try PersonalFit(to: record).result()
        case let call: throw Invalid("unknownCall", "The rules have no call named \(call).")
        }
    }
}
