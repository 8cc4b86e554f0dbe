/// Where a card stands after its whole history, for a program that has its events but no ``StudyModule``.
public struct ReplayedCard: Sendable {
    /// An answer, a reset, or a due day or level that was set by hand.
    package struct Change: Sendable {
        package let at: Instant
        package let rating: Rating?
        package let before: CardPhase
        package let after: CardPhase
        /// The seconds for which the card was put away.
        package let wait: Int64
    }

    /// Oldest first.
    package let changes: [Change]
    private let progress: CardProgress
    private let timetable: Timetable
    private let scatter: UInt64

    /// Every answer that counts, from here and from other programs, oldest first.
    public var reviews: [EarlierReviews.Review] {
        changes.compactMap { change in change.rating.map { .init(at: change.at, rating: $0) } }
    }
    /// Its level in the Leitner box.
    public var level: Level { progress.level }
    /// How many times it was forgotten after its learning steps were over.
    public var lapses: Int { progress.lapses }
    /// Its state under FSRS, or `nil` if it is new.
    public var scheduled: ScheduledCard? { progress.entry?.card }

    /// Replays a card's events, given in any order. `utcOffset` decides the days of its earlier reviews.
    public init(of card: Card, events: [Event], plan: StudyPlan, utcOffset: Int) {
        var history = CardHistory()
        for step in events.compactMap({ Step($0, isConfirmed: true) }) { _ = history.put(step) }
        var changes: [Change] = []
        let timetable = Timetable(plan)
        progress = CardProgress(of: card, history: history, timetable: timetable, utcOffset: utcOffset) {
            doing, old, new in
            guard doing.what.reschedules else { return }
            changes.append(
                Change(
                    at: doing.moment.now, rating: doing.what.rating, before: old.phase,
                    after: new.phase, wait: new.entry.map { $0.wait(until: $0.dueOn) } ?? 0))
        }
        (self.changes, self.timetable, scatter) = (changes, timetable, card.id.scatter)
    }

    /// Where the card stands, as another program would take it over.
    package func schedule(at now: Instant, utcOffset: Int) -> EarlierSchedule {
        let today = now.studyDay(utcOffset: utcOffset)
        var schedule = EarlierSchedule()
        (schedule.phase, schedule.interval, schedule.ease) = (progress.phase, progress.interval, progress.ease)
        (schedule.reps, schedule.lapses, schedule.flag) = (progress.reps, progress.lapses, progress.flag)
        schedule.buriedAt = progress.isBuried(on: today) ? now : nil
        guard let entry = progress.entry else { return schedule }
        schedule.dueOn = timetable.dueDay(of: entry, scatter: scatter, today: today)
        schedule.stability = Int((min(entry.card.memory.stability, 36_500) * 10_000).rounded())
        schedule.difficulty = Int((entry.card.memory.difficulty * 10_000).rounded())
        switch entry.card.phase {
        case .learning(let step): schedule.stepsLeft = max(1, timetable.plan.learningSteps.count - step)
        case .relearning(let step): schedule.stepsLeft = max(1, timetable.plan.relearningSteps.count - step)
        case .review: return schedule
        }
        if entry.dueOn == entry.reviewedOn { schedule.dueAt = entry.card.due }
        return schedule
    }
}
