/// Something a learner did with a card.
public enum CardStep: Equatable, Sendable {
    /// An answer. `leitnerDay` is the stack's day of study as the device showed it.
    case reviewed(Rating, leitnerDay: Int?)
    /// Put to the end of today's pile.
    case skipped
    /// Moved to a level by hand.
    case moved(to: Level)
    /// An earlier step is taken back.
    case undid(ID<Event>)
}

/// Where a card stands after its steps.
struct CardProgress: Equatable {
    var level = Level.first
    /// The day it was first answered or moved. A card without one is new.
    var startedOn: Day?
    /// Whether it started with an answer, and so used up one of that day's new cards.
    var startedByAnswer = false
    /// The day of a pass that nothing has overturned since.
    var passedOn: Day?
    /// The day of the latest miss.
    var missedOn: Day?
    /// The latest answer or skip.
    var lastTurn: Turn?

    struct Turn: Equatable {
        let day: Day
        let order: Event.Order
    }

    mutating func take(_ event: Event) {
        switch event.step {
        case .reviewed(let rating, _):
            if startedOn == nil { (startedOn, startedByAnswer) = (event.day, true) }
            // Two devices may each pass a card before they meet. That is one day's remembering, so it climbs once.
            if rating == .again || passedOn != event.day { level = level.after(rating) }
            passedOn = rating == .again ? nil : event.day
            if rating == .again { missedOn = event.day }
            lastTurn = Turn(day: event.day, order: event.order)
        case .skipped:
            lastTurn = Turn(day: event.day, order: event.order)
        case .moved(let chosen):
            (level, passedOn, startedOn) = (chosen, nil, startedOn ?? event.day)
        case .undid, nil:
            break
        }
    }
}

/// One card's events in order, and what they add up to. The order in which they arrived makes no difference.
struct CardHistory {
    private(set) var events: [Event] = []
    private(set) var progress = CardProgress()

    /// The events that still count.
    var standing: [Event] {
        var undone: [ID<Event>] = []
        for event in events {
            if case .undid(let target) = event.step { undone.append(target) }
        }
        guard !undone.isEmpty else { return events }
        return events.filter { event in
            if case .undid = event.step { false } else { !undone.contains(event.id) }
        }
    }

    /// Adds an event that is not here yet.
    mutating func add(_ event: Event) {
        let place = events.lastIndex { $0.order < event.order }.map { $0 + 1 } ?? 0
        events.insert(event, at: place)
        refold()
    }

    mutating func remove(_ id: ID<Event>) {
        events.removeAll { $0.id == id }
        refold()
    }

    private mutating func refold() {
        progress = CardProgress()
        for event in standing { progress.take(event) }
    }
}
