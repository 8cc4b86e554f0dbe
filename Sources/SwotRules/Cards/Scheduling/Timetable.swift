/// When a stack's cards come back under FSRS.
///
/// Time between reviews is counted in the learner's days, as fitting counts it. Someone who studies at night and again
/// next morning has slept on the card, though 24 hours have not passed.
struct Timetable {
    /// Where one card stands.
    struct Entry {
        let card: ScheduledCard
        let reviewedOn: Day
        /// The day it is due when there is no exam.
        let dueOn: Day
    }

    /// Each card is planned to be at least this likely to be recalled on the day of an exam.
    private static let examRecall = 0.95
    /// The most days before an exam over which the last looks are spread.
    private static let lastDays = 14.0

    let plan: StudyPlan
    private let schedule: MemorySchedule
    private let examSpan: Double

    init(_ plan: StudyPlan) {
        let retention = Double(plan.retention) / 100
        self.plan = plan
        schedule = MemorySchedule(
            plan.model, retention: retention, learningSteps: plan.learningSteps, relearningSteps: plan.relearningSteps)
        examSpan = schedule.model.span(until: max(retention, Self.examRecall))
    }

    var model: MemoryModel { schedule.model }

    func entry(_ entry: Entry?, after rating: Rating, at moment: Moment, takesSteps: Bool = true) -> Entry {
        let day = moment.today
        let days = entry.map { day.number - $0.reviewedOn.number } ?? 0
        let card = schedule.card(entry?.card, after: rating, at: moment.now, daysLater: days, takesSteps: takesSteps)
        return Entry(card: card, reviewedOn: day, dueOn: card.due.studyDay(utcOffset: moment.utcOffset))
    }

    /// A card that was put at a level by hand is taken to last as long as that level's cards wait in the box.
    func entry(_ entry: Entry?, movedTo level: Level, at moment: Moment) -> Entry {
        let difficulty = (entry?.card.memory ?? model.memory(afterFirst: .good)).difficulty
        let memory = Memory(stability: Double(1 << (level.number - 1)), difficulty: difficulty)
        let due = Instant(milliseconds: moment.now.milliseconds + (level == .first ? 0 : schedule.interval(memory)))
        return Entry(
            card: ScheduledCard(memory: memory, phase: .review, reviewed: moment.now, due: due),
            reviewedOn: moment.today, dueOn: due.studyDay(utcOffset: moment.utcOffset))
    }

    /// The exam, until its day is over.
    func exam(on today: Day) -> StudyPlan.Exam? { plan.exam.flatMap { $0.day >= today ? $0 : nil } }

    /// The day a card is due, which is sooner than usual if it would have faded by the exam.
    ///
    /// That last look comes late enough to hold until the day. `scatter` spreads the cards over the days that would do.
    func dueDay(of entry: Entry, scatter: UInt64, today: Day) -> Day {
        guard let exam = exam(on: today) else { return entry.dueOn }
        let holds = entry.card.memory.stability * examSpan
        let wait = exam.day.number - entry.reviewedOn.number
        guard wait > 1, holds < Double(wait) else { return entry.dueOn }
        let days = max(1, min(Int(min(holds, Self.lastDays)), exam.day.number - exam.chosenOn.number))
        return min(entry.dueOn, exam.day + (-1 - Int(scatter % UInt64(days))))
    }

    /// Enough new cards each day to have met them all with a quarter of the time before the exam left.
    func newPerDay(usually usual: Int, unseen: Int, today: Day) -> Int {
        guard let exam = exam(on: today), today < exam.day else { return usual }
        let spare = min((exam.day.number - exam.chosenOn.number) / 4, Int(Self.lastDays))
        let days = max(1, exam.day.number - spare - today.number)
        return max(usual, (unseen + days - 1) / days)
    }
}

/// The time where the learner is.
struct Moment {
    let now: Instant
    let utcOffset: Int

    var today: Day { now.studyDay(utcOffset: utcOffset) }
}

/// A card takes about eight seconds. A new one is usually seen twice before it is passed.
func studyMinutes(for cards: Int, ofWhichNew new: Int) -> Int { ((cards + new) * 8 + 59) / 60 }
