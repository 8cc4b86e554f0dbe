/// How badly a model predicts some reviews, and which way its parameters should move.
package struct Misfit: Sendable {
    static let size = MemoryModel.ranges.count

    /// The weighted sum of each spaced review's log loss.
    var loss = 0.0
    var slopes = Slopes.zero
    /// The Fisher information, by rows. It stands in for the loss's second derivatives, and needs only the first.
    var curvature = [Slopes](repeating: .zero, count: size)

    init() {}

    init(of model: MemoryModel, on steps: [ReviewHistory.Step]) {
        var memory = TracedMemory(model)
        for step in steps {
            switch step.days {
            case nil: memory.start(with: step.rating)
            case 0: memory.reviewOnTheSameDay(step.rating)
            case .some(let days):
                let (recall, slopes) = memory.review(step.rating, afterDays: days)
                add(step, recall: recall.held(within: 1e-6...1 - 1e-6), recallSlopes: slopes)
            }
        }
    }

    private mutating func add(_ step: ReviewHistory.Step, recall: Double, recallSlopes: Slopes) {
        let wasRecalled = step.rating != .again
        let scaled = recallSlopes * Float(step.weight / (recall * (1 - recall)))
        loss -= step.weight * logarithm(wasRecalled ? recall : 1 - recall)
        slopes += scaled * Float(wasRecalled ? recall - 1 : recall)
        withUnsafeBytes(of: recallSlopes) { factors in
            curvature.withUnsafeMutableBufferPointer { rows in
                for row in rows.indices { rows[row] += scaled * factors.load(fromByteOffset: row * 4, as: Float.self) }
            }
        }
    }

    mutating func add(_ other: Misfit) {
        loss += other.loss
        slopes += other.slopes
        for row in curvature.indices { curvature[row] += other.curvature[row] }
    }
}
