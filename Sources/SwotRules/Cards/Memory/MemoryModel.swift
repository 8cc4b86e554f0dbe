/// How well one card is known.
public struct Memory: Equatable, Sendable {
    /// The top is far past any lifetime. It is there so that no history can overflow.
    static let stabilities = 0.001...1e100
    static let difficulties = 1.0...10.0

    /// The days that it takes for the chance of recall to fall to 90%.
    public let stability: Double
    /// From 1 to 10. The harder a card, the less a review adds to its stability.
    public let difficulty: Double

    init(stability: Double, difficulty: Double) {
        self.stability = stability.held(within: Self.stabilities)
        self.difficulty = difficulty.held(within: Self.difficulties)
    }
}

/// FSRS-6, the Free Spaced Repetition Scheduler's model of how a memory fades and how a review renews it.
public struct MemoryModel: Equatable, Sendable {
    /// The published parameters, for a learner who has no history yet.
    public static let standard = MemoryModel(unchecked: [
        0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
        1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
    ])
    package static let ranges: [ClosedRange<Double>] = [
        0.001...100, 0.001...100, 0.001...100, 0.001...100, 1...10, 0.001...4, 0.001...4, 0.001...0.75, 0...4.5,
        0...0.8, 0.001...3.5, 0.001...5, 0.001...0.25, 0.001...0.9, 0...4, 0...1, 1...6, 0...2, 0...2, 0...0.8,
        0.1...0.8,
    ]

    /// The 21 numbers that the published formulas call w0 to w20.
    public let parameters: [Double]
    /// Scales time so that recall is 90% after as many days as the stability, whatever the curve's shape.
    let timeScale: Double
    private let easiest: Double
    private let growth: Double

    /// A model with fitted parameters, which must be within their published ranges.
    public init(parameters: [Double]) throws(Invalid) {
        guard parameters.count == Self.ranges.count, zip(Self.ranges, parameters).allSatisfy({ $0.contains($1) }) else {
            throw Invalid(.badParameters, "FSRS-6 takes 21 parameters, each within its range. Fit them again.")
        }
        self.init(unchecked: parameters)
    }

    init(unchecked parameters: [Double]) {
        self.parameters = parameters
        timeScale = 0.9.raised(to: -1 / parameters[20]) - 1
        easiest = parameters[4] - exponential(parameters[5] * 3) + 1
        growth = exponential(parameters[8])
    }

    private var w: [Double] { parameters }

    /// The chance of recalling a card so many days after its last review.
    func recall(of memory: Memory, afterDays days: Int) -> Double {
        (1 + timeScale * Double(max(days, 0)) / memory.stability).raised(to: -w[20])
    }

    /// The days until recall falls so far, for each day of stability.
    func span(until recall: Double) -> Double { (recall.raised(to: -1 / w[20]) - 1) / timeScale }

    func memory(afterFirst rating: Rating) -> Memory {
        Memory(stability: w[rating.grade - 1], difficulty: firstDifficulty(rating))
    }

    func memory(_ memory: Memory, after rating: Rating, days: Int) -> Memory {
        let eased = memory.difficulty - w[6] * Double(rating.grade - 3) * (10 - memory.difficulty) / 9
        return Memory(
            stability: stability(of: memory, after: rating, days: days),
            difficulty: w[7] * easiest + (1 - w[7]) * eased)
    }

    private func firstDifficulty(_ rating: Rating) -> Double { w[4] - exponential(w[5] * Double(rating.grade - 1)) + 1 }

    private func stability(of memory: Memory, after rating: Rating, days: Int) -> Double {
        let (stability, difficulty) = (memory.stability, memory.difficulty)
        guard days > 0 else {
            let growth = exponential(w[17] * (Double(rating.grade - 3) + w[18])) * stability.raised(to: -w[19])
            return stability * (rating == .again ? growth : max(growth, 1))
        }
        let faded = 1 - recall(of: memory, afterDays: days)
        guard rating != .again else {
            let kept = w[11] * difficulty.raised(to: -w[12]) * ((stability + 1).raised(to: w[13]) - 1)
            return min(kept * exponential(faded * w[14]), stability / exponential(w[17] * w[18]))
        }
        let room = growth * (11 - difficulty) * stability.raised(to: -w[9])
        let bonus = rating == .hard ? w[15] : rating == .easy ? w[16] : 1
        return stability * (1 + room * (exponential(faded * w[10]) - 1) * bonus)
    }
}

extension Rating {
    /// The number that FSRS and Anki give this rating, from 1 to 4.
    var grade: Int {
        switch self {
        case .again: 1
        case .hard: 2
        case .good: 3
        case .easy: 4
        }
    }

    package init?(grade: Int64) {
        switch grade {
        case 1: self = .again
        case 2: self = .hard
        case 3: self = .good
        case 4: self = .easy
        default: return nil
        }
    }
}
