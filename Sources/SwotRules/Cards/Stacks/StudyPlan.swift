/// How a stack's cards are brought back.
public struct StudyPlan: Equatable, Sendable, JSONReadable, AutoWritable {  // json: omitted
    /// The ways to schedule a stack.
    public enum Scheduler: String, CaseIterable, JSONConvertible, Sendable {
        case leitner, fsrs
    }

    /// The day on which a stack should be best known.
    struct Exam: Equatable, AutoWritable {
        let day: Day  // json: "exam"
        /// The day the date was chosen. No work is planned for before it.
        let chosenOn: Day  // json: "examChosenOn"
    }

    /// ``parameters`` holds each weight times this.
    static let parameterScale = 10_000.0

    /// Which of them is in use. Each is worked out from the same history. The rest of the plan is for FSRS.
    public var scheduler = Scheduler.leitner
    /// A card comes back when its chance of recall has fallen to this percentage, from 70 to 99.
    var retention = 90
    static let retentions = 70...99
    /// The seconds between a new card's first answers.
    var learningSteps = [60, 600]
    /// The same for a card that was forgotten.
    var relearningSteps = [600]
    /// The most cards from earlier days that come back in one day.
    var reviewsPerDay = 200
    /// FSRS-6's 21 weights in ten-thousandths, or `nil` for the standard ones.
    var parameters: [Int]?
    var exam: Exam?  // json: flat

    /// The Leitner box.
    public init() {}

    /// Reads a plan. What is left out takes its usual value.
    public init(json: JSON) throws(Invalid) {
        scheduler = try json.read("scheduler", or: scheduler)
        retention = try json.read("retention", in: Self.retentions, or: retention)
        learningSteps = try json.read("learningSteps", or: learningSteps)
        relearningSteps = try json.read("relearningSteps", or: relearningSteps)
        reviewsPerDay = try json.read("reviewsPerDay", in: 1...100_000, or: reviewsPerDay)
        parameters = try json.read("parameters")
        if let day = try json.read("exam", as: Day?.self) {
            exam = Exam(day: day, chosenOn: try json.read("examChosenOn", or: Day(number: 0)))
        }
        for steps in [learningSteps, relearningSteps] {
            guard steps.count <= 10, steps.allSatisfy({ (1...30 * 86_400).contains($0) }) else {
                throw Invalid(.badStep, "Use up to 10 steps, each from a second to 30 days long.")
            }
        }
        if let weights { _ = try MemoryModel(parameters: weights) }
    }

    var model: MemoryModel { weights.flatMap { try? MemoryModel(parameters: $0) } ?? .standard }

    private var weights: [Double]? { parameters?.map { Double($0) / Self.parameterScale } }
}
