import PracticeArea
import ReleasedQuestions
import SwotRules

extension QuestionCited {
    /// The rest of the migration "questions as they were asked", for answers and flags that waited on a device.
    func asReleased() throws -> Question? {
        try Released.question(type: type, seed: seed, difficulty: difficulty.rawValue, key: key)
            .map { try Question(json: JSON(parsing: $0)) }
    }
}
