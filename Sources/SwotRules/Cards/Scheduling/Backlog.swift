/// The overdue cards of a branch, and the work of catching up with them.
struct Backlog {
    /// With fewer than this, an ordinary day or two will do.
    static let worthAPlan = 50

    /// As they were when the day began, so that a day's share does not shrink as it is done.
    private let late: Int
    private let onTime: Int

    init(_ counts: StackDay.Counts) {
        late = counts.overdue + counts.caughtUp
        onTime = counts.due + counts.reviewed - late
    }

    /// The days that a plan still has, today included, or `nil` if there is no plan or nothing left for it to do.
    func daysLeft(under plan: StudyPlan, today: Day) -> Int? {
        guard let last = plan.catchUpBy, last >= today, late > 0 else { return nil }
        return last.number - today.number + 1
    }

    /// Today's reviews, if the overdue ones are shared between so many days.
    func reviews(over days: Int) -> Int { onTime + (late + days - 1) / days }
}
