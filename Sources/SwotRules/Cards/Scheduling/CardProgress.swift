/// Where a card stands after its history.
struct CardProgress {
    /// How well a card is known under FSRS.
    enum Stage: Int {
        case new, learning, young, mature
    }

    struct Turn {
        let day: Day
        let order: Event.Order
        let isSkip: Bool
        /// Whether the card had been learnt, and this answer forgot it.
        let isLapse: Bool
        /// How often the card was answered that day.
        let answers: Int
    }

    /// See ``Card/siblingKey``.
    var siblingKey: UInt64 = 0
    var level = Level.first
    /// Whether it started with an answer, and so used up one of that day's new cards.
    var startedByAnswer = false
    /// Whether it was missed, and has not been remembered on a later day.
    var isShaky = false
    /// Whether it was overdue on the day of its latest answer.
    var wasLate = false
    /// How many days it was missed on.
    var misses = 0
    /// How often it was answered, and how often forgotten after it had been learnt. A reset keeps both.
    var reps = 0
    var lapses = 0
    /// The days for which it was last put away.
    var interval = 0
    /// The factor that SM-2 gave it in another program, in thousandths, or 0.
    var ease = 0
    var flag = 0
    /// The stack's day of study at its latest answer, if that was in a Leitner box.
    var leitnerDay: Int?
    /// The day it was first answered or moved. A card without one is new.
    var startedOn: Day?
    var answeredOn: Day?
    /// The day of a pass that nothing has overturned since.
    var passedOn: Day?
    /// The day of the latest miss.
    var missedOn: Day?
    /// The day it was buried, if it has not been answered since.
    var buriedOn: Day?
    /// A due day that was set by hand or by another program.
    var pinnedOn: Day?
    /// The latest answer or skip.
    var lastTurn: Turn?
    /// Its place under FSRS, if it was worked out with a timetable.
    var entry: Timetable.Entry?

    var stage: Stage {
        guard let card = entry?.card else { return .new }
        return card.phase != .review ? .learning : card.memory.stability < 21 ? .young : .mature
    }

    var phase: CardPhase {
        switch entry?.card.phase {
        case .learning: .learning
        case .review: .review
        case .relearning: .relearning
        case nil: startedOn == nil ? .new : level != .first ? .review : lapses > 0 ? .relearning : .learning
        }
    }

    func isBuried(on today: Day) -> Bool { buriedOn == today }

    /// Replays a card. `watch` sees each thing that was done, with where that left the card.
    init(
        of card: Card, history: CardHistory?, timetable: Timetable?, utcOffset: Int,
        watch: ((CardHistory.Doing, _ before: CardProgress, _ after: CardProgress) -> Void)? = nil
    ) {
        var waiting = card.earlier.schedule
        siblingKey = card.siblingKey
        flag = waiting?.flag ?? 0
        var lastAnswer: Instant?
        func arrive(before time: Instant?) {
            guard let schedule = waiting, time.map({ schedule.at < $0 }) ?? true else { return }
            take(schedule, lastAnswer: lastAnswer, timetable: timetable, utcOffset: utcOffset)
            waiting = nil
        }
        // The other program has done the sums for its own answers, so only a log needs them done again.
        let isSummedUp = watch == nil && waiting?.stability ?? 0 > 0
        (history ?? CardHistory()).replay(with: card.earlier, resetAt: waiting?.resetAt, utcOffset: utcOffset) {
            doing in
            arrive(before: doing.moment.now)
            let before = watch == nil ? nil : self
            take(doing, timetable: isSummedUp && waiting != nil ? nil : timetable)
            if doing.what.rating != nil {
                lastAnswer = doing.moment.now
            } else if doing.what == .reset {
                lastAnswer = nil
            }
            if let before { watch?(doing, before, self) }
        }
        arrive(before: nil)
    }

    private mutating func take(_ doing: CardHistory.Doing, timetable: Timetable?) {
        let day = doing.moment.today
        switch doing.what {
        case .reviewed(let rating, let timing):
            takeTurn(doing, isLapse: rating == .again && phase == .review)
            answer(rating, timing, at: doing.moment, timetable: timetable)
        case .skipped: takeTurn(doing, isLapse: false)
        case .moved(let chosen):
            (level, passedOn, startedOn, isShaky) = (chosen, nil, startedOn ?? day, isShaky && chosen == .first)
            (pinnedOn, buriedOn, leitnerDay) = (nil, nil, nil)
            put(at: timetable?.entry(entry, movedTo: chosen, at: doing.moment))
        case .flagged(let colour): flag = colour
        case .buried(let isBuried): buriedOn = isBuried ? day : nil
        case .reset: startAgain()
        case .dueSet(let due):
            if startedOn == nil { (startedOn, interval) = (day, max(1, due.number - day.number)) }
            if due <= day { passedOn = nil }
            (pinnedOn, buriedOn) = (due, nil)
            entry = timetable?.entry(entry, dueOn: due, at: doing.moment)
        case .undid: break
        }
    }

    private mutating func answer(_ rating: Rating, _ timing: CardStep.Timing, at moment: Moment, timetable: Timetable?)
    {
        let day = moment.today
        if rating == .again, phase == .review { lapses += 1 }
        if answeredOn != day { wasLate = entry.map { $0.dueOn < day } ?? false }
        if startedOn == nil { (startedOn, startedByAnswer) = (day, true) }
        // Two devices may each pass a card before they meet. That is one day's remembering, so it climbs once.
        if rating == .again || passedOn != day { level = level.after(rating) }
        passedOn = rating == .again ? nil : day
        if rating == .again, missedOn != day { (missedOn, misses) = (day, misses + 1) }
        isShaky = missedOn == day
        (reps, answeredOn, leitnerDay) = (reps + 1, day, timing.leitnerDay)
        (pinnedOn, buriedOn) = (nil, nil)
        // A pass in the box finished the card for that day, so a change of scheduler brings no short steps back.
        let takesSteps = leitnerDay == nil || rating == .again
        put(at: timetable?.entry(entry, after: rating, at: moment, takesSteps: takesSteps, shift: timing.shift))
    }

    private mutating func put(at next: Timetable.Entry?) {
        entry = next
        interval = next.map { $0.dueOn.number - $0.reviewedOn.number } ?? 1 << (level.number - 1)
    }

    private mutating func takeTurn(_ doing: CardHistory.Doing, isLapse: Bool) {
        guard let order = doing.order else { return }
        let (day, isSkip) = (doing.moment.today, doing.what == .skipped)
        let earlier = lastTurn.flatMap { $0.day == day ? $0.answers : nil } ?? 0
        lastTurn = Turn(day: day, order: order, isSkip: isSkip, isLapse: isLapse, answers: earlier + (isSkip ? 0 : 1))
    }

    private mutating func startAgain() {
        (level, startedByAnswer, isShaky, wasLate, interval, ease) = (.first, false, false, false, 0, 0)
        (startedOn, answeredOn, passedOn, missedOn, buriedOn, pinnedOn) = (nil, nil, nil, nil, nil, nil)
        (leitnerDay, entry) = (nil, nil)
    }

    /// Takes another program's word for where the card stands.
    private mutating func take(_ schedule: EarlierSchedule, lastAnswer: Instant?, timetable: Timetable?, utcOffset: Int)
    {
        if schedule.phase == .new { startAgain() }
        (reps, lapses) = (schedule.reps, schedule.lapses)
        buriedOn = schedule.buriedAt?.studyDay(utcOffset: utcOffset)
        guard schedule.phase != .new else { return }
        let due = schedule.dueAt ?? Moment(startOf: schedule.dueOn, utcOffset: utcOffset).now
        let seen = lastAnswer ?? schedule.supposedlySeen(before: due)
        let moment = Moment(now: seen, utcOffset: utcOffset)
        (interval, ease) = (schedule.interval, schedule.ease)
        (startedOn, pinnedOn) = (startedOn ?? moment.today, due.studyDay(utcOffset: utcOffset))
        guard let timetable else { return }
        let days = Int((due.milliseconds - seen.milliseconds) / MemorySchedule.day)
        let memory = schedule.memory ?? entry?.card.memory ?? timetable.memory(lasting: days)
        let phase = schedule.phase(under: timetable.plan)
        entry = Timetable.Entry(
            ScheduledCard(memory: memory, phase: phase, reviewed: seen, due: due), utcOffset: utcOffset)
    }
}

extension EarlierSchedule {
    /// A card with no answers was seen as long ago as its interval says, or else when it was given its due day.
    fileprivate func supposedlySeen(before due: Instant) -> Instant {
        guard interval > 0 || at.milliseconds == 0 else { return min(at, due) }
        return Instant(milliseconds: due.milliseconds - Int64(interval) * MemorySchedule.day)
    }

    fileprivate func phase(under plan: StudyPlan) -> ScheduledCard.Phase {
        func step(of steps: [Int]) -> Int { max(0, steps.count - max(1, stepsLeft)) }
        switch phase {
        case .new, .learning: return .learning(step: step(of: plan.learningSteps))
        case .review: return .review
        case .relearning: return .relearning(step: step(of: plan.relearningSteps))
        }
    }
}
