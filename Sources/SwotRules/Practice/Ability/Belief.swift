/// What is known of one hidden number, in log-odds: a normal distribution.
struct Belief: Equatable, Sendable {
    var mean = 0.0
    var variance: Double

    /// Moves by as much as is unknown. `weight` is how much of this belief went into the forecast.
    mutating func take(_ surprise: Forecast.Surprise, times weight: Double = 1) {
        let share = variance * weight
        mean += share * surprise.pull
        variance -= share * share * surprise.information
    }

    /// Keeps a share of what was learnt, and for the rest goes back to knowing nothing.
    mutating func fade(keeping share: Double, towards unknown: Double) {
        mean *= share
        variance = unknown + (variance - unknown) * share * share
    }
}

/// The log-odds of knowing an answer, as a sum of beliefs.
struct Forecast {
    /// What an answer says about each belief in the sum.
    struct Surprise {
        let pull: Double
        let information: Double
    }

    private(set) var mean = 0.0
    private(set) var variance = 0.0

    mutating func add(_ belief: Belief, times weight: Double = 1) {
        mean += belief.mean * weight
        variance += belief.variance * weight * weight
    }

    /// Doubt draws a chance towards a half. This is the usual approximation of a logistic curve averaged over a normal.
    private var sharpness: Double { 1 / (1 + variance * .pi / 8).squareRoot() }

    /// The chance of knowing the answer, without a lucky guess.
    var knowing: Double { 1 / (1 + exponential(-(mean * sharpness).held(within: -12...12))) }

    /// The chance of a right answer, when one who does not know is right with the chance `guess`.
    func chance(guess: Double) -> Double { guess + (1 - guess) * knowing }

    /// How fast that chance rises with the log-odds.
    func slope(guess: Double) -> Double {
        let knowing = knowing
        return (1 - guess) * knowing * (1 - knowing) * sharpness
    }

    /// One step of an extended Kalman filter. `outcome` is 1 for right, 0 for wrong, and between them for partly right.
    func surprise(at outcome: Double, guess: Double) -> Surprise {
        let (chance, slope) = (chance(guess: guess), slope(guess: guess))
        let gain = slope / (chance * (1 - chance))
        return Surprise(pull: (outcome - chance) * gain, information: slope * gain)
    }

    /// The chance of a lucky guess among so many answers. A typed answer has 0 of them.
    static func guess(among odds: Int) -> Double { odds < 2 ? 0 : 1 / Double(odds) }
}
