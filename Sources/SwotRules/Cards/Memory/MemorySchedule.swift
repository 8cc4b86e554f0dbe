/// Where a card stands after a review under FSRS.
public struct ScheduledCard: Equatable, Sendable {
    /// A new or forgotten card goes through short steps, counted from 0, before its intervals are whole days.
    public enum Phase: Equatable, Sendable {
        case learning(step: Int)
        case review
        case relearning(step: Int)
    }

    /// How well the card is known.
    public let memory: Memory
    /// Whether it is in its short steps.
    public let phase: Phase
    /// When it was last reviewed.
    public let reviewed: Instant
    /// When it should next be reviewed.
    public let due: Instant
}

/// Turns the model's memories into times to review.
public struct MemorySchedule: Sendable {
    static let day: Int64 = 86_400_000

    let model: MemoryModel
    private let span: Double
    private let learningSteps: [Int]
    private let relearningSteps: [Int]
    private let longestDays: Double

    /// A schedule that brings a card back when its chance of recall has fallen to `retention`. Steps are in seconds.
    public init(
        model: MemoryModel = .standard, retention: Double = 0.9, learningSteps: [Int] = [60, 600],
        relearningSteps: [Int] = [600]
    ) throws(Invalid) {
        guard (0.7...0.99).contains(retention) else {
            throw Invalid(.badRetention, "The desired retention must be from 70% to 99%.")
        }
        guard (learningSteps + relearningSteps).allSatisfy({ (1...30 * 86_400).contains($0) }) else {
            throw Invalid(.badStep, "Each step must be from a second to 30 days long.")
        }
        self.init(model, retention: retention, learningSteps: learningSteps, relearningSteps: relearningSteps)
    }

    init(
        _ model: MemoryModel, retention: Double, learningSteps: [Int], relearningSteps: [Int], longestDays: Int = 36_500
    ) {
        self.model = model
        self.longestDays = Double(longestDays)
        span = model.span(until: retention)
        self.learningSteps = learningSteps
        self.relearningSteps = relearningSteps
    }

    /// The card after a rating, where `nil` is a new card. It counts a day for each whole 24 hours since the last one.
    public func card(_ card: ScheduledCard?, after rating: Rating, at now: Instant) -> ScheduledCard {
        let days = card.map { Int((now.milliseconds - $0.reviewed.milliseconds) / Self.day) } ?? 0
        return self.card(card, after: rating, at: now, daysLater: days, takesSteps: true)
    }

    func card(_ card: ScheduledCard?, after rating: Rating, at now: Instant, daysLater days: Int, takesSteps: Bool)
        -> ScheduledCard
    {
        let memory = card.map { model.memory($0.memory, after: rating, days: days) } ?? model.memory(afterFirst: rating)
        let short = takesSteps ? step(from: card?.phase ?? .learning(step: 0), after: rating) : nil
        let (phase, wait) = short ?? (.review, interval(memory))
        return ScheduledCard(
            memory: memory, phase: phase, reviewed: now, due: Instant(milliseconds: now.milliseconds + wait))
    }

    func interval(_ memory: Memory) -> Int64 {
        let days = (memory.stability * span).held(within: 1...longestDays)
        return Int64(days.rounded(.toNearestOrEven)) * Self.day
    }

    /// The next short step and the milliseconds until it, or `nil` when the card has none left to take.
    private func step(from phase: ScheduledCard.Phase, after rating: Rating) -> (ScheduledCard.Phase, Int64)? {
        switch phase {
        case .learning(let step):
            Self.step(from: step, of: learningSteps, after: rating).map { (.learning(step: $0), $1) }
        case .relearning(let step):
            Self.step(from: step, of: relearningSteps, after: rating).map { (.relearning(step: $0), $1) }
        case .review: rating == .again ? step(from: .relearning(step: 0), after: rating) : nil
        }
    }

    private static func step(from step: Int, of steps: [Int], after rating: Rating) -> (Int, Int64)? {
        let next = rating == .again ? 0 : rating == .good ? step + 1 : step
        guard rating != .easy, next < steps.count else { return nil }
        let wait = Int64(steps[next]) * 1000
        guard rating == .hard, step == 0 else { return (next, wait) }
        // At the first step, Hard waits longer than Again and not as long as Good.
        return (next, steps.count == 1 ? wait * 3 / 2 : (wait + Int64(steps[1]) * 1000) / 2)
    }
}
