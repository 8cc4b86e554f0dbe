/// Points for one thing. The ledger takes each key once, so doing or sending the same thing again earns nothing.
public struct Award: Equatable, Sendable {
    /// What points are given for.
    public enum Reason: String, CaseIterable, JSONConvertible, Sendable {
        case card, question, paper, lesson, course, challenge
    }

    /// What it is for.
    public let reason: Reason
    /// Which card, question or lesson, unique within the reason. A lesson's is `course/lesson`.
    public let key: String
    /// What it is worth.
    public let points: Int

    /// An award with its parts.
    public init(_ reason: Reason, key: String, points: Int) {
        self.reason = reason
        self.key = key
        self.points = points
    }
}
