/// When a learner is reminded to study, and in what words.
public enum DailyReminder {
    /// A reminder that was missed, as when the server was off, is still worth sending for this many minutes.
    static let grace = 120

    /// The day whose reminder falls due now, if any. One whose time had passed when it was chosen does not.
    public static func day(forMinute chosen: Int, chosenAt: Instant, now: Instant, in zone: Zone) -> Day? {
        let (today, minute) = zone.wallClock(at: now)
        let late = (minute - chosen + 1440) % 1440
        guard late < grace, chosenAt <= now.adding(seconds: -late * 60) else { return nil }
        return minute < chosen ? today + -1 : today
    }

    /// Counts what is waiting, as the learner's own device would. It keeps where each card stands, and not its history.
    public struct Tally {
        private let moment: Moment
        private var data = StudyData()
        private var boxes: [ID<Stack>: Box] = [:]
        /// With this, there is no need to go on.
        public private(set) var hasStudied = false

        /// `events` are those that are about no one card.
        public init(stacks: [Stack], events: [Event], now: Instant, utcOffset: Int) {
            moment = Moment(now: now, utcOffset: utcOffset)
            data.replaceStacks(with: Dictionary(stacks.map { ($0.id, $0) }) { $1 })
            for event in events where !event.isEdit { data.add(event, isConfirmed: true) }
            hasStudied = events.contains { [today = moment.today] in $0.day == today && isStudy($0) }
        }

        /// Takes one of a stack's cards, even a deleted one. It is quickest in the stack's order.
        public mutating func take(_ card: Card, in stack: Stack, events: [Event]) {
            let stack = data.shelf.tree.stack(stack.id) ?? stack
            var box = boxes.removeValue(forKey: stack.id) ?? Box()
            var (history, days) = (CardHistory(), exchange(&box.studyDays, with: nil) ?? StudyDays())
            for event in events where !data.isErased(.cards, at: event.order) {
                if let step = Step(event, isConfirmed: true) { _ = history.put(step) }
                if event.day == moment.today, isStudy(event) { hasStudied = true }
            }
            history.replay(with: .empty, utcOffset: 0) { days.count($0.what, on: $0.moment.today) }
            box.expect(card)
            box.settle(stack, cards: [card.id: card], histories: [card.id: history], utcOffset: moment.utcOffset)
            box.studyDays = days
            boxes[stack.id] = box
        }

        /// It is `nil` if nothing is waiting, or they have studied.
        public mutating func text() -> Sentence? {
            guard !hasStudied else { return nil }
            let tree = data.shelf.tree
            let days = tree.nodes.map { StackDay(of: boxes[$0.stack.id] ?? Box(), stack: $0.stack, at: moment) }
            let queue = data.queue(of: days, at: moment)
            let cards = tree.tops.reduce(0) { $0 + Round(at: $1, in: queue).left }
            let questions = data.progress().mistakesDue(on: moment.today).count
            let someCards: Sentence = cards == 1 ? "1 card" : "\(cards) cards"
            let someQuestions: Sentence = questions == 1 ? "1 question" : "\(questions) questions"
            if cards > 0, questions > 0 { return "You have \(someCards) and \(someQuestions) to look at today." }
            return cards + questions == 0 ? nil : "You have \(cards > 0 ? someCards : someQuestions) to look at today."
        }
    }

    private static func isStudy(_ event: Event) -> Bool { event.deedKind?.isStudy == true }
}
