/// What a learner may aim to remember, in per cent, and what is wrong with one aim.
struct RetentionAdvice: AutoWritable {
    let least: Int
    let most: Int
    let isCostly: Bool
    let isForgetful: Bool
}

/// Statistics, exam outlooks, a plan's settings and fitting, as a device calls them.
///
/// The attachment is what ``StudyModule`` gave for `studyRecord`.
public enum InsightModule {
    static func statistics(now: Int64, utcOffset: Int, attachment: [UInt8]) throws(Invalid) -> StatisticsView {
        try Statistics(of: StudyRecord(attachment), today: day(at: now, utcOffset)).view
    }

    static func examOutlook(now: Int64, utcOffset: Int, attachment: [UInt8]) throws(Invalid) -> ExamOutlookView? {
        let stacks = try StudyRecord(attachment).stacks
        guard let top = stacks.first else { return nil }
        let branch = StudyRecord.StudiedStack(
            plan: top.plan, newPerDay: top.newPerDay, cards: stacks.flatMap { $0.cards })
        return ExamOutlook(of: branch, today: try day(at: now, utcOffset))?.view
    }

    static func fitReadiness(attachment: [UInt8]) throws(Invalid) -> FitReadiness {
        PersonalFit(to: try StudyRecord(attachment)).readiness
    }

    static func fit(attachment: [UInt8]) throws(Invalid) -> FitView {
        try PersonalFit(to: StudyRecord(attachment)).result()
    }

    static func readSteps(text: String) throws(Invalid) -> [Int] { try TypedSteps.read(text) }

    static func writeSteps(steps: [Int]) -> String { TypedSteps.text(of: steps) }

    static func weighRetention(percent: Int) -> RetentionAdvice {
        RetentionAdvice(
            least: StudyPlan.retentions.lowerBound, most: StudyPlan.retentions.upperBound, isCostly: percent > 95,
            isForgetful: percent < 80)
    }

    private static func day(at now: Int64, _ utcOffset: Int) throws(Invalid) -> Day {
        Instant(milliseconds: now).studyDay(utcOffset: try utcOffset.within(-1440...1440, as: "utcOffset"))
    }
}
