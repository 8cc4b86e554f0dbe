/// A learner's reviews, card by card, in the form that fitting reads.
package struct ReviewHistory: Sendable {
    package struct Review: Sendable {
        package let card: Int64
        package let time: Instant
        package let rating: Rating
        /// The learner's minutes east of UTC.
        let utcOffset: Int

        package init(card: Int64, time: Instant, rating: Rating, utcOffset: Int = 0) {
            (self.card, self.time, self.rating, self.utcOffset) = (card, time, rating, utcOffset)
        }
    }

    struct Step {
        let rating: Rating
        /// Days since the card's last review, or `nil` at its first.
        let days: Int?
        let weight: Double
    }

    /// Fixed, and not the number of cores, so that every machine adds the same numbers in the same order.
    private static let partCount = 16

    /// Runs of whole cards, which can be worked on side by side.
    private(set) var parts: [[Step]] = []
    /// The reviews that came on a later day than the card's last one. Only these test the model.
    package private(set) var spacedCount = 0

    /// About an eighth of the cards.
    var sample: ReviewHistory {
        var sample = self
        sample.parts = parts.map { part in Array(part.suffix(part.count / 8).drop { $0.days != nil }) }
        sample.spacedCount = spacedCount / 8
        return sample
    }

    /// `dayStart` is the seconds after midnight, by each review's own clock, at which one day turns into the next.
    package init(_ reviews: [Review], dayStart: Int = 0) {
        var byCard: [Int64: [Review]] = [:]
        for review in reviews { byCard[review.card, default: []].append(review) }
        let times = reviews.map { $0.time.milliseconds }
        let (start, end) = (times.min() ?? 0, times.max() ?? 0)

        var part: [Step] = []
        for (_, reviews) in byCard.sorted(by: { $0.key < $1.key }) {
            var last: Int?
            for review in reviews.sorted(by: { $0.time < $1.time }) {
                let day = review.time.adding(seconds: review.utcOffset * 60 - dayStart).utcDay.number
                // Flying west can put the date back.
                let days = last.map { max(0, day - $0) }
                // Habits change, so the latest reviews count four times as much as the earliest.
                let lateness = Double(review.time.milliseconds - start) / Double(max(end - start, 1))
                part.append(Step(rating: review.rating, days: days, weight: 0.25 + 0.75 * lateness * lateness))
                if days ?? 0 > 0 { spacedCount += 1 }
                last = max(day, last ?? day)
            }
            if part.count > times.count / Self.partCount {
                parts.append(part)
                part = []
            }
        }
        if !part.isEmpty { parts.append(part) }
    }
}
