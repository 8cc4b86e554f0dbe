/// Statistics, exam outlooks and fitting, as a device calls them.
///
/// The attachment is what ``StudyModule`` gave for `studyRecord`.
public enum InsightModule {
    static func statistics(now: Int64, utcOffset: Int, attachment: [UInt8]) throws(Invalid) -> StatisticsView {
        try Statistics(of: StudyRecord(attachment), today: day(at: now, utcOffset)).view
    }

    static func examOutlook(now: Int64, utcOffset: Int, attachment: [UInt8]) throws(Invalid) -> ExamOutlookView? {
        guard let stack = try StudyRecord(attachment).stacks.first else { return nil }
        return ExamOutlook(of: stack, today: try day(at: now, utcOffset))?.view
    }

    static func fitReadiness(attachment: [UInt8]) throws(Invalid) -> FitReadiness {
        PersonalFit(to: try StudyRecord(attachment)).readiness
    }

    static func fit(attachment: [UInt8]) throws(Invalid) -> FitView {
        try PersonalFit(to: StudyRecord(attachment)).result()
    }

    private static func day(at now: Int64, _ utcOffset: Int) throws(Invalid) -> Day {
        Instant(milliseconds: now).studyDay(utcOffset: try utcOffset.within(-1440...1440, as: "utcOffset"))
    }
}
