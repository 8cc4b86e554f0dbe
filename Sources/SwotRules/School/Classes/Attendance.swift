/// Whether a pupil is keeping up with a class's work.
package struct Attendance {
    private static let quietDays = 7

    package private(set) var lastActive: Instant?
    package private(set) var set = 0
    package private(set) var finished = 0
    package private(set) var overdue = 0
    private var oldestUnfinished: Instant?
    private var newestOverdue: Instant?
    private let now: Instant

    package init(at now: Instant) { self.now = now }

    package mutating func note(setAt: Instant, dueAt: Instant?, activeAt: Instant?, isFinished: Bool) {
        if let activeAt { lastActive = max(lastActive ?? activeAt, activeAt) }
        (set, finished) = (set + 1, finished + (isFinished ? 1 : 0))
        guard !isFinished else { return }
        oldestUnfinished = min(oldestUnfinished ?? setAt, setAt)
        guard let dueAt, dueAt < now else { return }
        overdue += 1
        newestOverdue = max(newestOverdue ?? setAt, setAt)
    }

    /// Work has waited a week with no sign of them, or they have done nothing since work that is now overdue was set.
    package var isQuiet: Bool {
        guard let oldestUnfinished else { return false }
        if let newestOverdue, lastActive.map({ $0 < newestOverdue }) ?? true { return true }
        return max(lastActive ?? oldestUnfinished, oldestUnfinished).adding(seconds: Self.quietDays * 86_400) <= now
    }
}
