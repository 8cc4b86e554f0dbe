/// How hard one topic's questions are.
struct TopicDifficulty: Equatable, Sendable {
    var traits = TopicTraits()
    /// The ease of its easy, medium and hard questions, beyond the topic's.
    var levels = [0.8, -0.1, -1.0].map { Belief(mean: $0, variance: Tuning.levelEase) }

    /// Means and variances in turn, in thousandths. A whole number is the same on every device.
    var numbers: [Int] {
        (traits.beliefs + levels).flatMap { [Int(($0.mean * 1000).rounded()), Int(($0.variance * 1000).rounded(.up))] }
    }
}

extension TopicDifficulty {
    /// Numbers of another shape are from another version of the model, and say nothing.
    init(numbers: [Int]) {
        self.init()
        guard numbers.count == self.numbers.count else { return }
        let beliefs = stride(from: 0, to: numbers.count, by: 2).map { place in
            let (mean, variance) = (Double(numbers[place]) / 1000, Double(numbers[place + 1]) / 1000)
            return Belief(mean: mean.held(within: -4...4), variance: variance.held(within: 0.001...2))
        }
        traits.beliefs = beliefs.dropLast(levels.count)
        levels = beliefs.suffix(levels.count)
    }
}

extension TopicTraits {
    fileprivate var beliefs: [Belief] {
        get { [ease, growth, switching] }
        set { (ease, growth, switching) = (newValue[0], newValue[1], newValue[2]) }
    }
}

/// What a server has learnt from its own pupils about how hard each generator's questions are.
package struct Difficulties: Equatable, Sendable, AutoConvertible {
    struct Topic: Equatable, Sendable, AutoConvertible {
        let type: String
        let numbers: [Int]
    }

    var topics: [Topic] = []

    /// Nothing learnt yet.
    package static var unknown: Difficulties { Difficulties() }

    func difficulty(of type: String) -> TopicDifficulty {
        topics.first { $0.type == type }.map { TopicDifficulty(numbers: $0.numbers) } ?? TopicDifficulty()
    }
}
