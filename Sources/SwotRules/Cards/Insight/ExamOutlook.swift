/// What lies ahead for a learner who does each day's round until an exam.
///
/// It plays the days through by the real timetable, with each answer right as often as the model expects.
struct ExamOutlook {
    /// About this many cards are played through: a sample of a large stack, or a small one many times over.
    private static let mostRuns = 2000

    private let timetable: Timetable
    private let today: Day
    private let days: Int
    /// For each day before the exam, the cards that are met and those that come back.
    private var newCards: [Int] = []
    private var reviews: [Double]
    /// The share of the stack that would be recalled as each day begins, up to the exam's own.
    private var recall: [Double]
    /// The share that would be recalled in the exam with no more study.
    private var ifStopped = 0.0

    init?(of stack: StudyRecord.StudiedStack, today: Day) {
        let timetable = Timetable(stack.plan)
        let cards = stack.cards.filter { !$0.isSuspended }
        guard let exam = stack.plan.nextExam(on: today), exam.day <= today + 1000, !cards.isEmpty else { return nil }
        let days = exam.day.number - today.number
        (self.timetable, self.today, self.days) = (timetable, today, days)
        (reviews, recall) = ([Double](repeating: 0, count: days), [Double](repeating: 0, count: days + 1))

        let firstDays = meet(cards, usually: stack.newPerDay)
        let runs = min(Self.mostRuns, cards.count * 100)
        var dice = Dice(seed: 1)
        for run in 0..<runs {
            let index = Int(Int64(run) * Int64(cards.count) / Int64(runs))
            play(cards[index], metOn: firstDays[index], dice: &dice)
        }
        for card in cards { ifStopped += chance(card.entry, on: exam.day) / Double(cards.count) }
        reviews = reviews.map { $0 * Double(cards.count) / Double(runs) }
        recall = recall.map { $0 / Double(runs) }
    }

    /// Shares the new cards out, and gives for each card the days until it is met.
    private mutating func meet(_ cards: [StudiedCard], usually usual: Int) -> [Int] {
        var unseen = cards.indices.filter { cards[$0].entry == nil }[...]
        var begun = cards.count { [today] in $0.answers.first?.day == today }
        var firstDays = [Int](repeating: .max, count: cards.count)
        for day in 0..<days {
            let pace = max(usual, timetable.plan.newCardsForExam(unseen: unseen.count + begun, today: today + day) ?? 0)
            let met = unseen.prefix(max(0, pace - begun))
            for index in met { firstDays[index] = day }
            newCards.append(met.count)
            (unseen, begun) = (unseen.dropFirst(met.count), 0)
        }
        return firstDays
    }

    private func chance(_ entry: Timetable.Entry?, on day: Day) -> Double {
        entry.map { timetable.model.recall(of: $0.card.memory, afterDays: day.number - $0.reviewedOn.number) } ?? 0
    }

    private mutating func play(_ card: StudiedCard, metOn firstDay: Int, dice: inout Dice) {
        var entry = card.entry
        for offset in 0...days {
            let day = today + offset
            let chance = chance(entry, on: day)
            recall[offset] += chance
            let isDue = entry.map { timetable.dueDay(of: $0, scatter: card.scatter, today: day) <= day }
            guard offset < days, isDue ?? (offset == firstDay) else { continue }
            if entry != nil { reviews[offset] += 1 }
            // A card that is met for the first time is taken to be known half the time.
            let isPassed = Double(dice.roll(0...9999)) < (entry == nil ? 0.5 : chance) * 10_000
            entry = timetable.entry(entry, after: isPassed ? .good : .again, at: Moment(noonOf: day))
            while let current = entry, current.card.phase != .review, current.dueOn <= day {
                entry = timetable.entry(current, after: .good, at: Moment(noonOf: day))
            }
        }
    }

    var view: ExamOutlookView {
        func percent(_ share: Double) -> Int { Int((share * 100).rounded()) }
        let load = reviews.indices.map { newCards[$0] + Int(reviews[$0].rounded()) }
        let cardsADay = days == 0 ? 0 : (load.reduce(0, +) + days - 1) / days
        let newADay = days == 0 ? 0 : newCards.reduce(0, +) / days
        return ExamOutlookView(
            today: today, expected: percent(recall[days]), now: percent(recall[0]), ifStopped: percent(ifStopped),
            recall: recall.map(percent), load: load, cardsADay: cardsADay, busiest: load.max() ?? 0,
            minutesADay: studyMinutes(for: cardsADay, ofWhichNew: newADay))
    }
}

/// Scores are percentages. `recall` and `load` have a number for each day from today.
struct ExamOutlookView: AutoWritable {
    let today: Day
    let expected: Int
    let now: Int
    let ifStopped: Int
    let recall: [Int]
    let load: [Int]
    let cardsADay: Int
    let busiest: Int
    let minutesADay: Int
    /// More than most people keep up.
    var isHeavy: Bool { minutesADay > 60 }  // json
}
