/// Where a card stands under both schedulers, for a program that has its events and no ``StudyModule``.
public struct ReplayedCard: Sendable {
    /// Every answer that counts, from here and from other programs, oldest first.
    public let reviews: [EarlierReviews.Review]
    /// Its level in the Leitner box.
    public let level: Level
    /// How many times it was forgotten after its learning steps were over.
    public let lapses: Int
    /// Its state under FSRS, or `nil` if it is new.
    public let scheduled: ScheduledCard?
    /// The learner's day on which FSRS brings it back, leaving any exam aside.
    let dueOn: Day?

    /// Replays a card's events, given in any order. `utcOffset` decides the days of its earlier reviews.
    public init(of card: Card, events: [Event], plan: StudyPlan, utcOffset: Int) {
        var history = CardHistory()
        for step in events.compactMap({ Step($0, isConfirmed: true) }) { _ = history.put(step) }
        let timetable = Timetable(plan)
        var (progress, reviews, lapses) = (CardProgress(), [EarlierReviews.Review](), 0)
        history.replay(with: card.earlier, utcOffset: utcOffset) { doing in
            if case .reviewed(let rating, _) = doing.what {
                reviews.append(.init(at: doing.moment.now, rating: rating))
                if rating == .again, progress.entry?.card.phase == .review { lapses += 1 }
            }
            progress.take(doing, timetable: timetable)
        }
        (self.reviews, self.lapses, level) = (reviews, lapses, progress.level)
        (scheduled, dueOn) = (progress.entry?.card, progress.entry?.dueOn)
    }
}
