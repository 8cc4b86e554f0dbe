/// One stack's cards with their levels, and the days on which it was studied.
struct LeitnerBox {
    struct Slot {
        let card: ID<Card>
        let position: Int64
        let addedAt: Instant
        var progress: CardProgress
    }

    /// The live cards, in the stack's order.
    private(set) var slots: [Slot] = []
    /// Each day of study, with the highest day number that an answer recorded for it, or 0 when none did.
    private var studyDays: [Day: Int] = [:]

    init(cards: [Card], histories: [ID<Card>: CardHistory]) {
        for card in cards {
            let history = histories[card.id]
            for event in history?.standing ?? [] { count(event) }
            guard !card.isDeleted else { continue }
            let progress = history?.progress ?? CardProgress()
            slots.append(Slot(card: card.id, position: card.position, addedAt: card.addedAt, progress: progress))
        }
        slots.sort { ($0.position, $0.card) < ($1.position, $1.card) }
    }

    /// Takes in one more answer, skip or move without starting afresh.
    mutating func add(_ event: Event, to card: ID<Card>, leaving progress: CardProgress) {
        count(event)
        if let index = slots.firstIndex(where: { $0.card == card }) { slots[index].progress = progress }
    }

    private mutating func count(_ event: Event) {
        guard case .reviewed(_, let leitnerDay) = event.step else { return }
        studyDays[event.day] = max(studyDays[event.day] ?? 0, leitnerDay ?? 0)
    }

    /// How many cards are at levels 1 to 7, and then how many have graduated.
    var cardsPerLevel: [Int] {
        var counts = [Int](repeating: 0, count: Level.graduated.number)
        for index in slots.indices { counts[slots[index].progress.level.number - 1] += 1 }
        return counts
    }

    /// The stack's day of study, from 1.
    ///
    /// It waits for the learner, so a missed week does not pile up. Only a day on which nothing is due passes by
    /// itself; otherwise a box whose cards are all at higher levels would never reach them.
    func dayNumber(on today: Day, utcOffset: Int, calendar: LeitnerCalendar) -> Int {
        let days = studyDays.filter { $0.key <= today }.sorted { $0.key < $1.key }
        var number = days.reduce(0) { max($0 + 1, $1.value) }
        guard var day = days.last?.key else { return 1 }
        guard day < today else { return number }
        let waitingSince = firstDayOfEachLevel(utcOffset: utcOffset)
        (number, day) = (number + 1, day + 1)
        while day < today, !calendar.levels(on: number).contains(where: { waitingSince[$0] <= day }) {
            (number, day) = (number + 1, day + 1)
        }
        return number
    }

    /// By level number, the earliest day on which one of that level's cards was in the stack.
    private func firstDayOfEachLevel(utcOffset: Int) -> [Day] {
        var days = [Day](repeating: Day(number: .max), count: Level.graduated.number + 1)
        for slot in slots {
            let level = slot.progress.level.number
            days[level] = min(days[level], slot.progress.startedOn ?? slot.addedAt.studyDay(utcOffset: utcOffset))
        }
        return days
    }
}
