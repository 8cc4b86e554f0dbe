/// Something a learner did with a card.
public enum CardStep: Equatable, Sendable {
    /// What the device knew when an answer was given, and every other device must know too.
    public enum Timing: Equatable, Sendable {
        /// The stack's day of study, in a Leitner box.
        case leitnerDay(Int)
        /// Under FSRS, the days by which the card was put off, or brought forward, to even out the load.
        case shift(Int)
    }

    case reviewed(Rating, Timing)
    /// Put to the end of today's pile.
    case skipped
    /// Moved to a level by hand.
    case moved(to: Level)
    /// An earlier step is taken back.
    case undid(ID<Event>)
    /// One of seven colours, or 0 for none.
    case flagged(Int)
    /// Put away until tomorrow, or brought out again.
    case buried(Bool)
    /// Made new again.
    case reset
    /// Given a due day by hand, which holds until its next answer.
    case dueSet(Day)

    static let flags = 0...7

    /// The rating, if it is an answer.
    public var rating: Rating? {
        if case .reviewed(let rating, _) = self { rating } else { nil }
    }

    /// Whether it changes when the card is due, and so belongs in its log.
    var reschedules: Bool {
        switch self {
        case .reviewed, .moved, .reset, .dueSet: true
        case .skipped, .undid, .flagged, .buried: false
        }
    }
}

extension CardStep.Timing {
    var leitnerDay: Int? {
        if case .leitnerDay(let day) = self { day } else { nil }
    }

    var shift: Int {
        if case .shift(let days) = self { days } else { 0 }
    }
}

/// How far a card has come. The numbers are those of Anki's card types.
package enum CardPhase: Int, Sendable {
    case new, learning, review, relearning
}
