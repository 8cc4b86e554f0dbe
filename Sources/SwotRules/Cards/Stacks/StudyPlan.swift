/// How a stack's cards are brought back.
public struct StudyPlan: Equatable, Sendable, JSONReadable, AutoWritable {  // json: omitted
    /// The ways to schedule a stack.
    public enum Scheduler: String, CaseIterable, JSONConvertible, Sendable {
        case leitner, fsrs
    }

    /// What a stack can leave to its parent. Each is named for its member here, or for the stack's `newPerDay`.
    enum Setting: String, CaseIterable, JSONConvertible {
        case scheduler, newPerDay, reviewsPerDay, countsNew, retention, learningSteps, relearningSteps, longestWait
        case parameters, partsSiblings, spreadsLoad, mixesStacks, leechAfter, suspendsLeeches
    }

    /// The day on which a stack should be best known.
    struct Exam: Equatable, AutoWritable {
        /// The most days before an exam over which the last looks are spread.
        static let lastDays = 14

        let day: Day  // json: "exam"
        /// The day the date was chosen. No work is planned for before it.
        let chosenOn: Day  // json: "examChosenOn"
    }

    /// ``parameters`` holds each weight times this.
    static let parameterScale = 10_000.0

    /// Which of them is in use. Each is worked out from the same history.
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
    /// The most days for which a card is put away.
    var longestWait = 36_500
    /// Whether new cards come only as far as the reviews leave room under their limit.
    var countsNew = false
    /// Whether the cards of one note come on different days.
    var partsSiblings = true
    /// Whether a card may come back a little early or late, on a lighter day.
    var spreadsLoad = true
    /// Whether new cards come from all the stacks inside at once, and not from one after another.
    var mixesStacks = false
    /// A card that has been forgotten this often is a leech. With 0 none is.
    var leechAfter = 8
    var suspendsLeeches = false
    /// The last day of a plan to catch up.
    var catchUpBy: Day?
    /// The settings that follow the parent's. The values here are those that it last had.
    var inherits: [Setting] = []
    /// Another program's options for this stack, which only an export reads.
    package var preset: String?
    /// The exams of the stacks above, nearest first, once the tree has placed it.
    var outerExams: [Exam] = []  // json: never

    /// The Leitner box.
    public init() {}

    /// Reads a plan. What is left out takes its usual value.
    public init(json: JSON) throws(Invalid) {
        scheduler = try json.read("scheduler", or: scheduler)
        retention = try json.read("retention", in: Self.retentions, or: retention)
        learningSteps = try json.read("learningSteps", or: learningSteps)
        relearningSteps = try json.read("relearningSteps", or: relearningSteps)
        reviewsPerDay = try json.read("reviewsPerDay", in: 0...100_000, or: reviewsPerDay)
        parameters = try json.read("parameters")
        if let day = try json.read("exam", as: Day?.self) {
            exam = Exam(day: day, chosenOn: try json.read("examChosenOn", or: Day(number: 0)))
        }
        longestWait = try json.read("longestWait", in: 1...36_500, or: longestWait)
        countsNew = try json.read("countsNew", or: countsNew)
        partsSiblings = try json.read("partsSiblings", or: partsSiblings)
        spreadsLoad = try json.read("spreadsLoad", or: spreadsLoad)
        mixesStacks = try json.read("mixesStacks", or: mixesStacks)
        leechAfter = try json.read("leechAfter", in: 0...9999, or: leechAfter)
        suspendsLeeches = try json.read("suspendsLeeches", or: suspendsLeeches)
        catchUpBy = try json.read("catchUpBy")
        let inherited = try json.read("inherits", or: inherits)
        inherits = Setting.allCases.filter { inherited.contains($0) }
        preset = try TextLimit("The preset", longest: 5000, isOptional: true).read("preset", in: json)
        for steps in [learningSteps, relearningSteps] {
            guard steps.count <= 10, steps.allSatisfy({ (1...30 * 86_400).contains($0) }) else {
                throw Invalid(.badStep, "Use up to 10 steps, each from a second to 30 days long.")
            }
        }
        if let weights { _ = try MemoryModel(parameters: weights) }
    }

    var model: MemoryModel { weights.flatMap { try? MemoryModel(parameters: $0) } ?? .standard }

    var exams: [Exam] { exam.map { [$0] + outerExams } ?? outerExams }

    /// The soonest exam that covers the stack, until its day is over.
    @inline(__always) func nextExam(on today: Day) -> Exam? {
        var next = exam.flatMap { $0.day >= today ? $0 : nil }
        for outer in outerExams where outer.day >= today && next.map({ outer.day < $0.day }) ?? true { next = outer }
        return next
    }

    /// Enough new cards each day to have met them all with a quarter of the time before the exam left.
    func newCardsForExam(unseen: Int, today: Day) -> Int? {
        guard scheduler == .fsrs, let exam = nextExam(on: today), today < exam.day else { return nil }
        let spare = min((exam.day.number - exam.chosenOn.number) / 4, Exam.lastDays)
        let days = max(1, exam.day.number - spare - today.number)
        return (unseen + days - 1) / days
    }

    func isLeech(lapses: Int) -> Bool { leechAfter > 0 && lapses >= leechAfter }

    /// A leech is pointed out when it becomes one, and again after each half as many lapses.
    func warnsOfLeech(lapses: Int) -> Bool {
        isLeech(lapses: lapses) && (lapses - leechAfter).isMultiple(of: (leechAfter + 1) / 2)
    }

    private var weights: [Double]? { parameters?.map { Double($0) / Self.parameterScale } }
}
