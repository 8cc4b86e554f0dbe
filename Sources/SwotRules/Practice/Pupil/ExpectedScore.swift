/// What a pupil would be likely to score today in one subject of a mock. It is no standardised score.
struct ExpectedScore: AutoWritable {
    /// How far the range reaches on each side, in standard deviations. A little over nine in ten fall within it.
    private static let reach = 1.8
    /// The doubt, in log-odds squared, that no number of answers removes: the day, and the model's own faults.
    private static let lastingDoubt = 0.08

    let percent: Int
    let low: Int
    let high: Int

    /// It is `nil` until the subject has as many answers as placement asks for.
    init?(_ rating: PupilRating, in subject: Subject, of mock: MockShape) {
        let questions = mock.count(in: subject)
        guard rating.answers(in: subject) >= PracticePlan.placementLength, questions >= 1 else { return nil }
        let (mean, slope) = rating.expectedShare(in: subject, of: mock, isTimed: true)
        let ability = rating.ability
        let shared = [
            ability.overall, ability.leanings[PupilRating.leaning(of: subject)], ability.leanings[PupilRating.clock],
        ]
        let doubt = shared.reduce(Self.lastingDoubt) { $0 + $1.variance }
        let luck = mean * (1 - mean) / questions
        let spread = Self.reach * (luck + slope * slope * doubt).squareRoot()
        (percent, low, high) = (mean.asPercent, (mean - spread).asPercent, (mean + spread).asPercent)
    }
}

extension PupilRating {
    /// The share of a subject's marks to expect, and how fast it rises with the log-odds.
    func expectedShare(in subject: Subject, of mock: MockShape, isTimed: Bool) -> (mean: Double, slope: Double) {
        let (guess, total) = (Forecast.guess(among: Answer.optionCount), max(1, mock.count(in: subject)))
        var (mean, slope) = (0.0, 0.0)
        for place in Syllabus.places(in: subject) {
            for (difficulty, share) in Self.mockMix {
                let forecast = forecast(place, difficulty, isTimed: isTimed)
                let weight = share * mock.counts[place] / total
                mean += weight * forecast.chance(guess: guess)
                slope += weight * forecast.slope(guess: guess)
            }
        }
        return (mean, slope)
    }

    /// The share of its subject's marks that mastering a topic would add.
    func gain(_ place: Int, share: Double) -> Double {
        share * max(0, 0.9 - knowing(place)) * (1 - Forecast.guess(among: Answer.optionCount))
    }
}

extension Double {
    var asPercent: Int { Int((held(within: 0...1) * 100).rounded()) }
}
