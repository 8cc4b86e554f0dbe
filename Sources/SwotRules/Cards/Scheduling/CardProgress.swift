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
        /// How often the card was answered that day.
        let answers: Int
    }

    var level = Level.first
    /// Whether it started with an answer, and so used up one of that day's new cards.
    var startedByAnswer = false
    /// Whether it was missed, and has not been remembered on a later day.
    var isShaky = false
    /// How many days it was missed on.
    var misses = 0
    /// The day it was first answered or moved. A card without one is new.
    var startedOn: Day?
    /// The day of a pass that nothing has overturned since.
    var passedOn: Day?
    /// The day of the latest miss.
    var missedOn: Day?
    /// The latest answer or skip.
    var lastTurn: Turn?
    /// Its place under FSRS, if it was worked out with a timetable.
    var entry: Timetable.Entry?

    var stage: Stage {
        guard let card = entry?.card else { return .new }
        return card.phase != .review ? .learning : card.memory.stability < 21 ? .young : .mature
    }

    mutating func take(_ doing: CardHistory.Doing, timetable: Timetable?) {
        let day = doing.moment.today
        switch doing.what {
        case .reviewed(let rating, let leitnerDay):
            if startedOn == nil { (startedOn, startedByAnswer) = (day, true) }
            // Two devices may each pass a card before they meet. That is one day's remembering, so it climbs once.
            if rating == .again || passedOn != day { level = level.after(rating) }
            passedOn = rating == .again ? nil : day
            if rating == .again, missedOn != day { (missedOn, misses) = (day, misses + 1) }
            isShaky = missedOn == day
            // A pass in the box finished the card for that day, so a change of scheduler brings no short steps back.
            entry = timetable?.entry(
                entry, after: rating, at: doing.moment, takesSteps: leitnerDay == nil || rating == .again)
        case .moved(let chosen):
            (level, passedOn, startedOn, isShaky) = (chosen, nil, startedOn ?? day, isShaky && chosen == .first)
            entry = timetable?.entry(entry, movedTo: chosen, at: doing.moment)
            return
        case .skipped, .undid: break
        }
        guard let order = doing.order else { return }
        let (isSkip, earlier) = (doing.what == .skipped, lastTurn.flatMap { $0.day == day ? $0.answers : nil } ?? 0)
        lastTurn = Turn(day: day, order: order, isSkip: isSkip, answers: earlier + (isSkip ? 0 : 1))
    }
}

extension CardProgress {
    init(of card: Card, history: CardHistory?, timetable: Timetable?, utcOffset: Int) {
        self.init()
        (history ?? CardHistory()).replay(with: card.earlier, utcOffset: utcOffset) { take($0, timetable: timetable) }
    }
}
