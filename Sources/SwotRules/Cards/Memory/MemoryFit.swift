/// Finds the parameters that best predict a learner's reviews, by Fisher scoring with Levenberg-Marquardt damping.
///
/// It needs about ten passes over the history and no chance, so the same history always gives the same model.
package struct MemoryFit {
    /// Runs a job for each number below a count, perhaps side by side, and gives the results in order.
    package typealias Runner = (Int, @Sendable (Int) -> Misfit) -> [Misfit]

    /// How far each parameter is expected to stray from the standard one. This keeps a short history's model sane.
    private static let spreads = [
        1, 1, 1, 1, 0.6, 0.3, 0.7, 0.03, 0.35, 0.1, 0.3, 0.3, 0.05, 0.1, 0.5, 0.2, 0.8, 0.3, 0.3, 0.12, 0.15,
    ]
    private static let mostPasses = 40

    private let history: ReviewHistory
    private let run: Runner
    private let standard = place(of: MemoryModel.standard.parameters)
    private let lowest = place(of: MemoryModel.ranges.map { $0.lowerBound })
    private let highest = place(of: MemoryModel.ranges.map { $0.upperBound })

    package static func model(for history: ReviewHistory, run: @escaping Runner) -> MemoryModel {
        guard history.spacedCount > 0 else { return .standard }
        var start = place(of: MemoryModel.standard.parameters)
        // Most of the way can be found from a sample, which leaves only a few passes over the whole.
        if history.spacedCount > 20_000 { start = MemoryFit(history: history.sample, run: run).bestPlace(from: start) }
        return model(at: MemoryFit(history: history, run: run).bestPlace(from: start))
    }

    /// The search moves the four first stabilities by their logarithms, since they range over orders of magnitude.
    static func place(of parameters: [Double]) -> [Double] {
        parameters.enumerated().map { $0 < 4 ? logarithm($1) : $1 }
    }

    static func model(at place: [Double]) -> MemoryModel {
        MemoryModel(
            unchecked: place.enumerated().map { ($0 < 4 ? exponential($1) : $1).held(within: MemoryModel.ranges[$0]) })
    }

    private func bestPlace(from start: [Double]) -> [Double] {
        var (place, current, damping) = (start, misfit(at: start), 0.003)
        // A smaller gain than this moves the mean log loss by less than 0.0001.
        let worthwhile = max(0.02, 1e-4 * Double(history.spacedCount))
        for _ in 1..<Self.mostPasses {
            let trial = step(from: place, current, damping: damping)
            let tried = misfit(at: trial)
            let gain = current.loss - tried.loss
            if gain > 0 { (place, current) = (trial, tried) }
            if abs(gain) < worthwhile { break }
            damping *= gain > 0 ? 0.2 : 8
        }
        return place
    }

    private func misfit(at place: [Double]) -> Misfit {
        let (model, parts) = (Self.model(at: place), history.parts)
        var total = Misfit()
        for part in run(parts.count, { Misfit(of: model, on: parts[$0]) }) { total.add(part) }
        for index in place.indices {
            let (strayed, pull) = (place[index] - standard[index], 1 / (Self.spreads[index] * Self.spreads[index]))
            total.loss += pull * strayed * strayed / 2
            total.slopes[index] += Float(pull * strayed)
            total.curvature[index][index] += Float(pull)
        }
        return total
    }

    /// A parameter that would leave its range is pinned at the edge, and the others are solved for again.
    private func step(from place: [Double], _ misfit: Misfit, damping: Double) -> [Double] {
        var equations = place.indices.map { row in
            place.indices.map { Double(misfit.curvature[row][$0]) * ($0 == row ? 1 + damping : 1) }
                + [-Double(misfit.slopes[row])]
        }
        var free = Array(place.indices)
        while true {
            let moved = zip(place, Self.solve(equations)).map { $0 + $1 }
            guard moved.allSatisfy({ $0.isFinite }) else { return place }
            let held = moved.indices.map { moved[$0].held(within: lowest[$0]...highest[$0]) }
            let overshoots = free.map { abs(moved[$0] - held[$0]) / Self.spreads[$0] }
            guard let worst = overshoots.max(), worst > 0, let at = overshoots.firstIndex(of: worst) else {
                return held
            }
            let pinned = free.remove(at: at)
            equations[pinned] = place.indices.map { $0 == pinned ? 1 : 0 } + [held[pinned] - place[pinned]]
        }
    }

    /// Gauss-Jordan elimination. The matrix is positive definite apart from its pinned rows, so it needs no pivoting.
    private static func solve(_ equations: [[Double]]) -> [Double] {
        var rows = equations
        for pivot in rows.indices {
            let source = rows[pivot]
            for row in rows.indices where row != pivot {
                let factor = rows[row][pivot] / source[pivot]
                for column in pivot..<source.count { rows[row][column] -= factor * source[column] }
            }
        }
        return rows.indices.map { rows[$0][rows.count] / rows[$0][$0] }
    }
}
