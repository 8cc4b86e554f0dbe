/// What a parent is shown of a child's study: how much, how well, and what is hard. It holds no card or answer.
package struct StudyReport: Sendable {
    /// Something that was marked as a whole, such as a paper.
    package struct MarkedWork: Sendable {
        package let title: String
        package let at: Instant
        package let right: Int
        package let total: Int
        /// Whether the server marked it and kept its answers. Any other mark is the word of the child's device.
        package let isChecked: Bool

        package init(title: String, at: Instant, right: Int, total: Int, isChecked: Bool = false) {
            (self.title, self.at, self.right, self.total, self.isChecked) = (title, at, right, total, isChecked)
        }
    }

    package struct Totals: Sendable {
        package var seconds = 0
        package var cards = 0
        package var questions = 0
        package var right = 0

        /// Any study at all counts as a minute.
        package var minutes: Int { seconds == 0 ? 0 : max(1, (seconds + 30) / 60) }
    }

    package struct Topic: Sendable {
        package let title: String
        package let right: Int
        package let total: Int
    }

    /// How many days it looks back.
    package static let span = 28
    /// Nothing records how long an answer took, so time is the gaps between answers. A longer gap is a break, and the
    /// answer after it counts for `secondsAfterBreak`.
    static let longestGap = 180
    static let secondsAfterBreak = 15

    package let today: Day
    /// Today's come last.
    package private(set) var days = [Totals](repeating: Totals(), count: span)
    private var work: [MarkedWork] = []
    private var answers: [String: [(at: Instant, isRight: Bool)]] = [:]

    /// `courseTitles` names the courses by their ids.
    package init(events: [Event], today: Day, courseTitles: [String: String] = [:]) {
        self.today = today
        var last: Instant?
        var progress = Progress()
        for event in events.sorted(by: { $0.order < $1.order }) { progress.take(event) }
        let study = events.filter { $0.step != nil } + progress.events.filter { !progress.isWithdrawn($0) }
        for event in study.sorted(by: { $0.order < $1.order }) {
            guard let place = place(of: event.day) else { continue }
            let gap = last.map { (event.at.milliseconds - $0.milliseconds) / 1000 } ?? .max
            var seconds = gap > Self.longestGap ? Self.secondsAfterBreak : Int(gap)
            switch event.kind {
            case .cardStep(_, .reviewed): days[place].cards += 1
            case .progress(.answered(let question, let isRight, let isRetry)):
                if !isRetry { note(Self.topic(of: question), isRight: isRight, at: event.at, on: event.day) }
            case .progress(.handedIn(let paper)):
                seconds = paper.seconds
                work.append(
                    MarkedWork(title: paper.title, at: event.at, right: paper.score, total: paper.answers.count))
                for answer in paper.answers {
                    note(
                        Self.topic(of: answer.question), isRight: answer.given == nil ? nil : answer.isRight,
                        at: event.at, on: event.day)
                }
            case .progress(.tookQuiz(let quiz)):
                let title =
                    (courseTitles[quiz.course] ?? "A course") + (quiz.lesson == nil ? ": final quiz" : ": lesson quiz")
                work.append(
                    MarkedWork(
                        title: title, at: event.at, right: quiz.answers.count { $0.isRight }, total: quiz.answers.count)
                )
            case .progress(.readPage): break
            default: continue
            }
            days[place].seconds += seconds
            last = event.at
        }
    }

    /// Adds work that was set in a class. It has no score until the tutor has given it back.
    package mutating func add(_ marked: MarkedWork?, seconds: Int, on day: Day) {
        guard let place = place(of: day) else { return }
        days[place].seconds += seconds
        if let marked { work.append(marked) }
    }

    /// Counts the first try at a question. One that was left blank on a paper has no mark, and counts against its topic.
    package mutating func note(_ topic: String?, isRight: Bool?, at time: Instant, on day: Day) {
        guard let place = place(of: day) else { return }
        if isRight != nil { days[place].questions += 1 }
        if isRight == true { days[place].right += 1 }
        if let topic { answers[topic, default: []].append((time, isRight == true)) }
    }

    private func place(of day: Day) -> Int? {
        let place = day.number - today.number + Self.span - 1
        return days.indices.contains(place) ? place : nil
    }

    private static func topic(of question: QuestionRef) -> String? {
        BankTopic(type: question.type)?.title ?? Generator.all.first { $0.type == question.type }?.title
    }

    /// The seven days that end today, or so many weeks before.
    package func week(ago: Int = 0) -> (totals: Totals, daysStudied: Int) {
        let week = days.dropLast(7 * ago).suffix(7)
        let totals = week.reduce(Totals()) {
            Totals(
                seconds: $0.seconds + $1.seconds, cards: $0.cards + $1.cards, questions: $0.questions + $1.questions,
                right: $0.right + $1.right)
        }
        return (totals, week.count { $0.seconds > 0 })
    }

    /// Newest first.
    package var scores: [MarkedWork] { work.sorted { $0.at > $1.at } }

    /// Up to three topics in which fewer than seven in ten of the last 20 answers were right, the hardest first.
    package var weakest: [Topic] {
        let topics = answers.map { title, all in
            let recent = all.sorted { $0.at < $1.at }.suffix(20)
            return Topic(title: title, right: recent.count { $0.isRight }, total: recent.count)
        }
        let weak = topics.filter { $0.total >= Score.fewestTelling && $0.right * 10 < $0.total * 7 }
        // One right and one wrong are added to each, so that five slips do not outrank fifteen.
        return Array(
            weak.sorted { (($0.right + 1) * ($1.total + 2), $0.title) < (($1.right + 1) * ($0.total + 2), $1.title) }
                .prefix(3))
    }
}
