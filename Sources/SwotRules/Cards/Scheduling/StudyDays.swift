/// The days on which a stack was studied, from which its place in the Leitner calendar follows.
struct StudyDays {
    /// In order, each with the highest day number that an answer recorded for it, or 0 when none did.
    private var days: [(day: Day, number: Int)] = []

    mutating func count(_ what: CardStep, on day: Day) {
        guard case .reviewed(_, let timing) = what else { return }
        var (low, high) = (0, days.count)
        while low < high {
            let middle = (low + high) / 2
            if days[middle].day < day { low = middle + 1 } else { high = middle }
        }
        if low == days.count || days[low].day != day { days.insert((day, 0), at: low) }
        days[low].number = max(days[low].number, timing.leitnerDay ?? 0)
    }

    /// The stack's day of study, from 1.
    ///
    /// It waits for the learner, so a missed week does not pile up. Only a day on which nothing is due passes by
    /// itself; otherwise a box whose cards are all at higher levels would never reach them.
    func number(at moment: Moment, of box: Box, calendar: LeitnerCalendar) -> Int {
        let today = moment.today
        let past = days.prefix { $0.day <= today }
        var number = past.reduce(0) { max($0 + 1, $1.number) }
        guard past.last?.day != today else { return number }
        let waitingSince = Self.firstDayOfEachLevel(in: box, utcOffset: moment.utcOffset)
        // Imported cards can all be at high levels before the first answer here.
        let arrival = box.slots.first.map { $0.addedAt.studyDay(utcOffset: moment.utcOffset) } ?? today
        var day = past.last.map { $0.day + 1 } ?? arrival
        number += 1
        while day < today, !calendar.levels(on: number).contains(where: { waitingSince[$0] <= day }) {
            (number, day) = (number + 1, day + 1)
        }
        return number
    }

    /// By level number, the earliest day on which one of that level's cards was in the stack.
    private static func firstDayOfEachLevel(in box: Box, utcOffset: Int) -> [Day] {
        var days = [Day](repeating: Day(number: .max), count: Level.graduated.number + 1)
        for slot in box.slots where !slot.isSuspended {
            let level = slot.progress.level.number
            days[level] = min(days[level], slot.progress.startedOn ?? slot.addedAt.studyDay(utcOffset: utcOffset))
        }
        return days
    }
}
