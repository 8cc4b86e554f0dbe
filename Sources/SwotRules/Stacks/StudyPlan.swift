/// How a stack's cards are brought back.
public struct StudyPlan: Equatable, Sendable, JSONConvertible {
    /// The ways to schedule a stack.
    public enum Scheduler: String, CaseIterable, JSONConvertible, Sendable {
        case leitner, fsrs
    }

    /// Which of them is in use. Each is worked out from the same history.
    public var scheduler = Scheduler.leitner

    /// The Leitner box.
    public init() {}

    /// Reads a plan. What is left out takes its usual value.
    public init(json: JSON) throws(Invalid) { scheduler = try json.read("scheduler", or: scheduler) }

    /// The whole plan.
    public var json: JSON { ["scheduler": scheduler.json] }
}
