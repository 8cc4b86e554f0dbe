/// ``MemoryModel``'s formulas again, carrying the derivatives of each value forward through a card's history.
struct TracedMemory {
    private let w: [Double]
    private let timeScale: Double
    /// How the logarithm of `timeScale` changes with w20.
    private let timeScaleSlope: Double
    private let easyDrop: Double

    private var logStability = 0.0
    private var difficulty = 0.0
    private var logStabilitySlopes = Slopes.zero
    /// Difficulty depends only on w4 to w7.
    private var difficultySlopes = SIMD4<Float>.zero
    private let logStabilities = logarithm(Memory.stabilities.lowerBound)...logarithm(Memory.stabilities.upperBound)

    init(_ model: MemoryModel) {
        w = model.parameters
        timeScale = model.timeScale
        timeScaleSlope = (timeScale + 1) * logarithm(0.9) / (w[20] * w[20]) / timeScale
        easyDrop = exponential(3 * w[5])
    }

    mutating func start(with rating: Rating) {
        let rank = Double(rating.grade - 1)
        let drop = exponential(w[5] * rank)
        logStability = logarithm(w[rating.grade - 1])
        logStabilitySlopes = .zero
        logStabilitySlopes[rating.grade - 1] = 1
        setDifficulty(w[4] - drop + 1, slopes: SIMD4(1, Float(-rank * drop), 0, 0))
    }

    mutating func reviewOnTheSameDay(_ rating: Rating) {
        let lift = Double(rating.grade - 3) + w[18]
        let logGrowth = w[17] * lift - w[19] * logStability
        if rating == .again || logGrowth > 0 {
            logStabilitySlopes *= Float(1 - w[19])
            logStabilitySlopes[17] += Float(lift)
            logStabilitySlopes[18] += Float(w[17])
            logStabilitySlopes[19] -= Float(logStability)
            logStability += logGrowth
        }
        finish(rating)
    }

    /// Takes a review, and gives the chance of recall that the model saw just before it.
    mutating func review(_ rating: Rating, afterDays days: Int) -> (recall: Double, slopes: Slopes) {
        let stability = exponential(logStability)
        let age = timeScale * Double(days) / stability
        let logBase = logarithm(1 + age)
        let recall = exponential(-w[20] * logBase)
        let byLogStability = recall * w[20] * age / (1 + age)
        var slopes = logStabilitySlopes * Float(byLogStability)
        slopes[20] -= Float(recall * logBase + byLogStability * timeScaleSlope)
        if rating == .again {
            forget(stability, faded: 1 - recall, recallSlopes: slopes)
        } else {
            remember(rating, faded: 1 - recall, recallSlopes: slopes)
        }
        finish(rating)
        return (recall, slopes)
    }

    private mutating func remember(_ rating: Rating, faded: Double, recallSlopes: Slopes) {
        let room = exponential(w[8] - w[9] * logStability) * (11 - difficulty)
        let effort = exponential(faded * w[10])
        let bonus = rating == .hard ? w[15] : rating == .easy ? w[16] : 1
        let growth = 1 + room * (effort - 1) * bonus
        let (share, byEffort) = (1 - 1 / growth, room * bonus * effort / growth)
        logStabilitySlopes *= Float(1 - share * w[9])
        logStabilitySlopes += recallSlopes * Float(-byEffort * w[10])
        addDifficultySlopes(times: -share / (11 - difficulty))
        logStabilitySlopes[8] += Float(share)
        logStabilitySlopes[9] -= Float(share * logStability)
        logStabilitySlopes[10] += Float(byEffort * faded)
        if rating == .hard { logStabilitySlopes[15] += Float(room * (effort - 1) / growth) }
        if rating == .easy { logStabilitySlopes[16] += Float(room * (effort - 1) / growth) }
        logStability += logarithm(growth)
    }

    private mutating func forget(_ stability: Double, faded: Double, recallSlopes: Slopes) {
        let (logDifficulty, logNext) = (logarithm(difficulty), logarithm(stability + 1))
        let power = exponential(w[13] * logNext)
        let kept = logarithm(w[11] * (power - 1)) - w[12] * logDifficulty + faded * w[14]
        guard kept < logStability - w[17] * w[18] else {
            logStabilitySlopes[17] -= Float(w[18])
            logStabilitySlopes[18] -= Float(w[17])
            logStability -= w[17] * w[18]
            return
        }
        let byPower = power / (power - 1)
        logStabilitySlopes *= Float(byPower * w[13] * stability / (stability + 1))
        logStabilitySlopes += recallSlopes * Float(-w[14])
        addDifficultySlopes(times: -w[12] / difficulty)
        logStabilitySlopes[11] += Float(1 / w[11])
        logStabilitySlopes[12] -= Float(logDifficulty)
        logStabilitySlopes[13] += Float(byPower * logNext)
        logStabilitySlopes[14] += Float(faded)
        logStability = kept
    }

    private mutating func addDifficultySlopes(times factor: Double) {
        logStabilitySlopes.lanes.1 += difficultySlopes * Float(factor)
    }

    private mutating func finish(_ rating: Rating) {
        if !logStabilities.contains(logStability) {
            (logStability, logStabilitySlopes) = (logStability.held(within: logStabilities), .zero)
        }
        let push = Double(3 - rating.grade) / 9
        let eased = difficulty + w[6] * push * (10 - difficulty)
        let easiest = w[4] - easyDrop + 1
        let byPush = (1 - w[7]) * push * (10 - difficulty)
        let own = SIMD4(Float(w[7]), Float(-3 * easyDrop * w[7]), Float(byPush), Float(easiest - eased))
        let carried = difficultySlopes * Float((1 - w[7]) * (1 - w[6] * push))
        setDifficulty(w[7] * easiest + (1 - w[7]) * eased, slopes: carried + own)
    }

    private mutating func setDifficulty(_ value: Double, slopes: SIMD4<Float>) {
        difficulty = value.held(within: Memory.difficulties)
        difficultySlopes = difficulty == value ? slopes : .zero
    }
}
