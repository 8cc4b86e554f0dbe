extension PracticeRecord {
    /// The record that some events make, in whatever order they come.
    package init(events: [Event], today: Day) {
        var progress = Progress()
        for event in events.ordered(by: { $0.order < $1.order }) { progress.take(event) }
        self.init(progress, today: today)
    }

    init(_ progress: Progress, today: Day) {
        self.init(today: today, aim: progress.aim, sharesLevels: progress.sharesLevels)
        for event in progress.events where !progress.isWithdrawn(event) { take(event) }
    }

    mutating func take(_ event: Event) {
        guard case .progress(let step) = event.kind else { return }
        let day = event.day
        switch step {
        // The very same question again shows only that its answer was remembered.
        case .answered(let question, let isRight, let occasion) where !occasion.isRetry || occasion.mends != nil:
            let setting: PracticeResult.Setting =
                occasion.isRetry ? .retry : occasion.isPlacement ? .placement : .practice
            results.append(
                PracticeResult(
                    question: question, isRight: isRight, day: day, setting: setting, isHelped: occasion.isHelped))
        case .handedIn(let paper):
            papers.append(Visit(name: paper.paper, day: day))
            for answer in paper.answers {
                let isRight = answer.given == nil ? nil : answer.isRight
                results.append(
                    PracticeResult(
                        question: answer.question, isRight: isRight, day: day, setting: .paper, sitting: papers.count))
            }
        case .learnt(let topic): lessons.append(Visit(name: topic, day: day))
        default: break
        }
    }
}
