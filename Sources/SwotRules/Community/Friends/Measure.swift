/// Something that badges and challenges count.
public enum Measure: String, CaseIterable, JSONConvertible, Sendable {
    /// Cards passed, each at most once a day.
    case cards
    /// Different questions answered rightly.
    case questions
    case papers, lessons, courses
    /// Points from study, so that one challenge's prize does not finish another.
    case points
    /// Different people befriended, so that removing and adding someone again counts once.
    case friends
    case cheers, challenges, teamChallenges, weeksWon, bestStreak
}

/// How much of each measure a learner has so far.
public struct Tally: Equatable, Sendable {
    private var amounts: [Measure: Int]

    /// A measure that is left out is 0.
    public init(_ amounts: [Measure: Int] = [:]) { self.amounts = amounts }

    /// The amount of one measure.
    public subscript(measure: Measure) -> Int {
        get { amounts[measure] ?? 0 }
        set { amounts[measure] = newValue }
    }
}
