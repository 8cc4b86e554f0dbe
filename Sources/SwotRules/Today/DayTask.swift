/// Something that a learner could do today.
struct DayTask: AutoReadable {
    enum Kind: String, CaseIterable, JSONReadable {
        /// The learner's own work. An attempt is a paper that was left open.
        case cards, mistakes, attempt, lesson
        /// A step of the plan for the 11+, and the mock that it offers.
        case plan, mock
        /// What a tutor has set.
        case live, paper, practice, stack, course
    }

    private static let day: Int64 = 86_400_000

    let kind: Kind
    var isBegun = false
    let dueAt: Instant?
    /// Days until a stack's exam.
    let examIn: Int?
    /// Without it, the length is judged from what is left.
    var givenMinutes = 0  // json: "minutes", in 0...1_000_000
    /// The questions, cards or lessons still to do, for a task that does not know its own length.
    var left = 0  // json: in 0...1_000_000

    /// A set stack that has been opened is among the learner's own, and its cards come up there.
    var isDoneElsewhere: Bool { kind == .stack && isBegun }
    /// A class is waiting, or a clock is running.
    var cannotWait: Bool { kind == .live || kind == .attempt || (kind == .paper && isBegun) }
    /// A mock needs a free morning, so it is offered beside the day's work and not counted in it.
    var isExtra: Bool { kind == .mock }
    var canBeCutShort: Bool { kind != .paper && kind != .mock && kind != .lesson && kind != .course }

    var minutes: Int {
        if isDoneElsewhere { return 0 }
        if givenMinutes > 0 { return givenMinutes }
        return switch kind {
        case .cards, .stack: studyMinutes(for: left, ofWhichNew: left)
        case .lesson, .course: 5
        case .mistakes, .attempt, .live, .paper, .practice, .plan, .mock: questionMinutes(for: left)
        }
    }

    /// Lower comes first. Work that is late goes after work that can still be on time.
    func rank(at now: Instant) -> (group: Int, within: Int64) {
        if cannotWait { return (kind == .live ? 0 : kind == .paper ? 1 : 2, 0) }
        if isDoneElsewhere { return (10, 0) }
        switch kind {
        case .cards: return isBegun ? (3, 0) : (5, Int64(examIn ?? .max))
        case .mistakes: return (6, 0)
        case .plan: return (6, 1)
        case .lesson: return (9, 0)
        case .mock: return (9, 1)
        default:
            let wait = dueAt.map { $0.milliseconds - now.milliseconds } ?? 7 * Self.day
            return wait < 0 ? (8, -wait) : (wait <= Self.day ? 4 : 7, wait)
        }
    }
}
