/// The order in which to do today's tasks, and which of them fit in the minutes that the learner has.
struct DayPlan: AutoWritable {
    struct Step: AutoWritable {
        /// The task's place in the list that was given.
        let index: Int
        let minutes: Int
        /// Whether it is expected to be reached in time.
        let fits: Bool
        /// Whether the one button leads to it. A quick learner goes on to whatever can be left half done.
        let isInRun: Bool
    }

    private(set) var steps: [Step] = []
    /// How long everything would take.
    private(set) var minutes = 0

    init(_ tasks: [DayTask], minutes allowed: Int?, now: Instant) {
        var left = max(0, allowed ?? .max)
        var later: [Step] = []
        let ranks = tasks.map { $0.rank(at: now) }
        for index in places(tasks.count, by: { ranks[$0] < ranks[$1] }) {
            let task = tasks[index]
            let hasTime = task.canBeCutShort ? left > 0 : task.minutes <= left
            let fits = task.cannotWait || (hasTime && !task.isExtra)
            let step = Step(
                index: index, minutes: task.minutes, fits: fits,
                isInRun: !task.isDoneElsewhere && (fits || task.canBeCutShort))
            if !task.isExtra { minutes += task.minutes }
            if fits {
                left = max(0, left - task.minutes)
                steps.append(step)
            } else {
                later.append(step)
            }
        }
        steps += later
    }
}
