import SwotCore
import SwotRules
import SwotStore

/// Asks what an earlier version would have made from a seed. Only its migration knows.
package struct QuestionCited: Happening, Sendable {
    package typealias Answer = Question?

    package let type: String
    package let seed: UInt32
    package let difficulty: Difficulty
    package let key: String?

    package init(type: String, seed: UInt32, difficulty: Difficulty, key: String?) {
        (self.type, self.seed) = (type, seed)
        (self.difficulty, self.key) = (difficulty, key)
    }
}

extension Transaction {
    /// The question that a device means, among those that fit. It may be of the version before, if the device was away
    /// during an upgrade. Only such a device gives no key.
    package func question(_ cited: QuestionCited, that fits: (Question) -> Bool) throws -> Question? {
        let made = try? QuestionBank.shipped.get().question(cited.type, seed: cited.seed, difficulty: cited.difficulty)
        if let (question, ref) = made, ref.key == cited.key, fits(question) { return question }
        return try raise(cited).compactMap { $0 }.first(where: fits)
    }
}
