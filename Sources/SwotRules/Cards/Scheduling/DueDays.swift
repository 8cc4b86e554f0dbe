/// The day on which each of a stack's cards is next due, under whichever scheduler it uses.
struct DueDays {
    let today: Day
    /// The stack's day of study, from 1. Only a Leitner box has use for it.
    let dayNumber: Int
    let calendar: LeitnerCalendar
    private let timetable: Timetable?
    /// By level number, the days until it is next due after today.
    private var waits = [Int](repeating: 1, count: Level.graduated.number)
    /// By level number, the latest day of study on which it was due.
    private var lastDays = [Int](repeating: 0, count: Level.graduated.number)

    init(box: Box, stack: Stack, at moment: Moment) {
        (today, timetable, calendar) = (moment.today, box.timetable, stack.calendar)
        dayNumber = timetable == nil ? box.studyDays?.number(at: moment, of: box, calendar: calendar) ?? 1 : 1
        guard timetable == nil else { return }
        for wait in (1...LeitnerCalendar.length).reversed() {
            let earlier = dayNumber + wait - LeitnerCalendar.length
            for level in calendar.levels(on: dayNumber + wait) {
                (waits[level], lastDays[level]) = (wait, max(lastDays[level], earlier))
            }
        }
    }

    /// It is `nil` for a card that is new or has graduated. A Leitner day is a guess, as the calendar waits.
    @inline(__always) func day(of card: ID<Card>, _ progress: CardProgress) -> Day? {
        if let entry = progress.entry { return timetable?.dueDay(of: entry, scatter: card.scatter, today: today) }
        if let pinned = progress.pinnedOn { return max(pinned, today) }
        guard progress.startedOn != nil, progress.level != .graduated else { return nil }
        let isPassed = progress.passedOn.map { $0 >= today } ?? false
        // Clearing a miss in the same round shows little, so the card is asked again next day, whatever its level.
        if progress.isShaky { return isPassed ? today + 1 : today }
        let isDue = calendar.isDue(progress.level, on: dayNumber) || isOwed(progress)
        return !isPassed && isDue ? today : today + waits[progress.level.number]
    }

    /// A card that was buried, or gave way to a sibling, does not wait for its level to come round again.
    private func isOwed(_ progress: CardProgress) -> Bool {
        guard progress.buriedOn == nil else { return true }
        return progress.siblingKey != 0 && lastDays[progress.level.number] > progress.leitnerDay ?? .max
    }
}
