/// What a learner's practice and course events add up to.
struct Progress {
    /// How far a learner is with one course.
    struct CourseRecord: AutoWritable {
        let id: String  // json: "course"
        var passed: [String] = []
        var finishedAt: Instant?
        var stars: [Int]?
        /// Where they stopped reading.
        var lesson: String?
        var page: Int?
    }

    /// The events, in order, each with its latest mark.
    private(set) var events: [Event] = []
    private(set) var mistakes: [String: Mistake] = [:]
    /// A question's key, for each time that it was mastered.
    private(set) var mastered: [String] = []
    private var withdrawn: [String] = []
    private(set) var survey: Survey?
    /// The most recently visited comes last.
    private(set) var courses: [CourseRecord] = []

    /// Takes an event that comes after all the others.
    mutating func take(_ event: Event) {
        guard case .progress(let step) = event.kind else { return }
        events.append(event)
        switch step {
        case .remarked(let id, _, let isRight): return remark(id, isRight: isRight)
        case .readPage(let course, let lesson, let page): visit(course) { ($0.lesson, $0.page) = (lesson, page) }
        case .tookQuiz(let quiz) where quiz.isPassed:
            visit(quiz.course) { course in
                (course.lesson, course.page) = (nil, nil)
                guard let lesson = quiz.lesson else {
                    course.finishedAt = course.finishedAt ?? event.at
                    return
                }
                if !course.passed.contains(lesson) { course.passed.append(lesson) }
            }
        case .rated(let course, let stars): visit(course) { $0.stars = stars }
        case .surveyed(let answers): survey = answers
        default: break
        }
        collectMistakes(in: event, only: nil)
    }

    /// Whether an event's answer has been struck out.
    func isWithdrawn(_ event: Event) -> Bool { !withdrawn.isEmpty && withdrawn.contains(event.id.description) }

    private mutating func collectMistakes(in event: Event, only key: String?) {
        guard case .progress(let step) = event.kind else { return }
        if case .remarked = step { return }
        for (question, isRight) in step.outcomes where key ?? question.key == question.key && !isWithdrawn(event) {
            guard case .answered(_, _, isRetry: true) = step else {
                if !isRight { mistakes[question.key] = Mistake(question: question, due: event.day) }
                continue
            }
            guard let mistake = mistakes[question.key] else { continue }
            mistakes[question.key] = mistake.after(retryOn: event.day, isRight: isRight)
            if mistakes[question.key] == nil { mastered.append(question.key) }
        }
    }

    /// Changes an answer where it stands, and works that question's mistake out again.
    private mutating func remark(_ id: String, isRight: Bool?) {
        let wanted = ID<Event>(id)
        guard let place = events.lastIndex(where: { $0.id == wanted }),
            case .progress(.answered(let question, let wasRight, let isRetry)) = events[place].kind
        else { return }
        let old = events[place]
        events[place] = Event(
            id: old.id, kind: .progress(.answered(question, isRight: isRight ?? wasRight, isRetry: isRetry)),
            at: old.at,
            utcOffset: old.utcOffset, device: old.device, counter: old.counter)
        withdrawn = withdrawn.filter { $0 != old.id.description } + (isRight == nil ? [old.id.description] : [])
        (mistakes[question.key], mastered) = (nil, mastered.filter { $0 != question.key })
        for event in events { collectMistakes(in: event, only: question.key) }
    }

    private mutating func visit(_ id: String, _ change: (inout CourseRecord) -> Void) {
        var course =
            courses.firstIndex { $0.id == id }.map { courses.remove(at: $0) } ?? CourseRecord(id: id)
        change(&course)
        courses.append(course)
    }
}

extension Progress.CourseRecord {
    /// The lesson last read, or else the first that is not passed. With none left, the final quiz is next.
    func next(of lessons: [String]) -> String? {
        let waiting = lessons.filter { !passed.contains($0) }
        return waiting.first { $0 == lesson } ?? waiting.first
    }
}
