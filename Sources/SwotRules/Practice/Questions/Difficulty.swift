/// How hard a question is.
public enum Difficulty: String, CaseIterable, JSONConvertible, Sendable {
    case easy, medium, hard

    /// Whichever of three values suits this difficulty.
    func choose<Value>(_ easy: Value, _ medium: Value, _ hard: Value) -> Value {
        switch self {
        case .easy: easy
        case .medium: medium
        case .hard: hard
        }
    }
}
