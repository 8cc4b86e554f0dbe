import Testing

@testable import SwotRules

struct MemoryFitTests {
    private static let history = {
        var dice = Dice(seed: 7)
        let reviews = (0..<30).flatMap { card in
            var time = Instant(milliseconds: 1_700_000_000_000)
            return (0..<8).map { _ in
                time = time.adding(seconds: dice.pick([60, 86_400, 300_000, 2_000_000]))
                return ReviewHistory.Review(card: Int64(card), time: time, rating: dice.pick(Rating.allCases))
            }
        }
        return ReviewHistory(reviews)
    }()

    /// The loss by the scheduler's own formulas, which know nothing of derivatives.
    private func loss(at place: [Double]) -> Double {
        let model = MemoryFit.model(at: place)
        var (memory, loss) = (model.memory(afterFirst: .good), 0.0)
        for step in Self.history.parts.joined() {
            if let days = step.days, days > 0 {
                let recall = model.recall(of: memory, afterDays: days)
                loss -= step.weight * logarithm(step.rating == .again ? 1 - recall : recall)
            }
            memory =
                step.days.map { model.memory(memory, after: step.rating, days: $0) }
                ?? model.memory(afterFirst: step.rating)
        }
        return loss
    }

    @Test(arguments: 1...5 as ClosedRange<UInt64>)
    func theSlopesAgreeWithFiniteDifferences(seed: UInt64) {
        var dice = Dice(seed: seed)
        let place = MemoryFit.place(of: MemoryModel.standard.parameters.map { $0 * Double(dice.roll(101...130)) / 100 })
        let misfit = Misfit(of: MemoryFit.model(at: place), on: Array(Self.history.parts.joined()))
        #expect(abs(misfit.loss - loss(at: place)) < 1e-8)
        for index in place.indices {
            var (above, below) = (place, place)
            above[index] += 1e-6
            below[index] -= 1e-6
            let slope = (loss(at: above) - loss(at: below)) / 2e-6
            #expect(abs(Double(misfit.slopes[index]) - slope) < 1e-4 * abs(slope) + 1e-5, "w\(index)")
        }
    }

    @Test(arguments: Rating.allCases)
    func aLearnerWhoAlwaysAnswersAlikeStillGetsAValidModel(rating: Rating) throws {
        let reviews = (0..<100).map {
            ReviewHistory.Review(card: $0 % 2, time: Instant(milliseconds: $0 * 86_400_000), rating: rating)
        }
        let model = MemoryFit.model(for: ReviewHistory(reviews)) { count, job in (0..<count).map(job) }
        #expect(try MemoryModel(parameters: model.parameters) != .standard)
    }

    @Test func settingsOutsideTheirRangesAreRefused() {
        #expect(throws: Invalid.self) { try MemoryModel(parameters: [1, 2]) }
        #expect(throws: Invalid.self) { try MemoryModel(parameters: Array(repeating: .nan, count: 21)) }
        #expect(throws: Invalid.self) { try MemorySchedule(retention: 1) }
        #expect(throws: Invalid.self) { try MemorySchedule(learningSteps: [0]) }
    }
}
