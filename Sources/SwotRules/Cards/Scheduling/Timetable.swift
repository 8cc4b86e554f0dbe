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
    /// The most days by which a card is moved to even out the load.
    static let mostShift = 14

    let plan: StudyPlan
    private let schedule: MemorySchedule
    private let examSpan: Double

    init(_ plan: StudyPlan) {
        let retention = Double(plan.retention) / 100
        self.plan = plan
        schedule = MemorySchedule(
            plan.model, retention: retention, learningSteps: plan.learningSteps, relearningSteps: plan.relearningSteps,
            longestDays: plan.longestWait)
        examSpan = schedule.model.span(until: max(retention, Self.examRecall))
    }

    var model: MemoryModel { schedule.model }

    /// How far a card may be moved from the day that FSRS gives it: about a fifteenth of its interval.
    static func reach(ofInterval days: Int) -> Int { days < 3 ? 0 : min(1 + days / 15, mostShift) }

    /// `shift` is held within the reach of the interval, which a change of plan may have shortened.
    func entry(_ entry: Entry?, after rating: Rating, at moment: Moment, takesSteps: Bool = true, shift: Int = 0)
        -> Entry
    {
        let days = entry.map { moment.today.number - $0.reviewedOn.number } ?? 0
        var card = schedule.card(entry?.card, after: rating, at: moment.now, daysLater: days, takesSteps: takesSteps)
        if shift != 0, plan.spreadsLoad, card.phase == .review {
            let interval = Int((card.due.milliseconds - card.reviewed.milliseconds) / MemorySchedule.day)
            let reach = Self.reach(ofInterval: interval)
            let due = card.due.adding(seconds: max(-reach, min(shift, reach, plan.longestWait - interval)) * 86_400)
            card = ScheduledCard(memory: card.memory, phase: .review, reviewed: card.reviewed, due: due)
        }
        return Entry(card, utcOffset: moment.utcOffset)
    }

    /// A card that was put at a level by hand is taken to last as long as that level's cards wait in the box.
    func entry(_ entry: Entry?, movedTo level: Level, at moment: Moment) -> Entry {
        let memory = memory(lasting: 1 << (level.number - 1), difficulty: entry?.card.memory.difficulty)
        let due = Instant(milliseconds: moment.now.milliseconds + (level == .first ? 0 : schedule.interval(memory)))
        let card = ScheduledCard(memory: memory, phase: .review, reviewed: moment.now, due: due)
        return Entry(card, utcOffset: moment.utcOffset)
    }

    /// A due day that is set by hand ends any short steps, and leaves the memory as it is. A new card is taken to last
    /// until that day.
    func entry(_ entry: Entry?, dueOn day: Day, at moment: Moment) -> Entry {
        let card = ScheduledCard(
            memory: entry?.card.memory ?? memory(lasting: day.number - moment.today.number), phase: .review,
            reviewed: entry?.card.reviewed ?? moment.now, due: Moment(startOf: day, utcOffset: moment.utcOffset).now)
        return Entry(card: card, reviewedOn: entry?.reviewedOn ?? moment.today, dueOn: day)
    }

    /// The memory of a card that is known without the answers to show it.
    func memory(lasting days: Int, difficulty: Double? = nil) -> Memory {
        Memory(stability: Double(max(1, days)), difficulty: difficulty ?? model.memory(afterFirst: .good).difficulty)
    }

    /// The day a card is due, which is sooner than usual if it would have faded by the exam.
    ///
    /// That last look comes late enough to hold until the day. `scatter` spreads the cards over the days that would do.
    func dueDay(of entry: Entry, scatter: UInt64, today: Day) -> Day {
        guard let exam = plan.nextExam(on: today) else { return entry.dueOn }
        let holds = entry.card.memory.stability * examSpan
        let wait = exam.day.number - entry.reviewedOn.number
        guard wait > 1, holds < Double(wait) else { return entry.dueOn }
        let days = max(1, min(Int(min(holds, Double(StudyPlan.Exam.lastDays))), exam.day.number - exam.chosenOn.number))
        return min(entry.dueOn, exam.day + (-1 - Int(scatter % UInt64(days))))
    }
}

/// The time where the learner is.
struct Moment {
    let now: Instant
    let utcOffset: Int

    var today: Day { now.studyDay(utcOffset: utcOffset) }
}

extension Moment {
    /// Four in the morning, when the learner's day turns.
    init(startOf day: Day, utcOffset: Int) {
        let midnight = Instant(milliseconds: Int64(day.number) * MemorySchedule.day)
        self.init(now: midnight.adding(seconds: (4 * 60 - utcOffset) * 60), utcOffset: utcOffset)
    }
}

extension Timetable.Entry {
    init(_ card: ScheduledCard, utcOffset: Int) {
        self.init(
            card: card, reviewedOn: card.reviewed.studyDay(utcOffset: utcOffset),
            dueOn: card.due.studyDay(utcOffset: utcOffset))
    }

    /// The seconds from a review until the card comes back: those of a short step, or else whole days.
    func wait(until due: Day) -> Int64 {
        let milliseconds = card.due.milliseconds - card.reviewed.milliseconds
        let isShort = milliseconds < MemorySchedule.day
        return isShort ? milliseconds / 1000 : Int64(due.number - reviewedOn.number) * 86_400
    }
}

/// A card takes about eight seconds. A new one is usually seen twice before it is passed.
func studyMinutes(for cards: Int, ofWhichNew new: Int) -> Int { ((cards + new) * 8 + 59) / 60 }
