/// What a learner's practice and course events add up to.
struct Progress {
    /// How far a learner is with one course.
    struct CourseRecord {
        let id: String
        var passed: [String] = []
        var finishedAt: Instant?
        var place: (lesson: String, page: Int)?
        var stars: [Int]?
    }

    /// The events, in order.
    private(set) var events: [Event] = []
    private(set) var mistakes: [String: Mistake] = [:]
    private(set) var mastered = 0
    private(set) var survey: Survey?
    /// The most recently visited comes last.
    private(set) var courses: [CourseRecord] = []

    /// Takes an event that comes after all the others.
    mutating func take(_ event: Event) {
        guard case .progress(let step) = event.kind else { return }
        events.append(event)
        switch step {
        case .answered(let question, let isRight, isRetry: true):
            guard let mistake = mistakes[question.key] else { return }
            mistakes[question.key] = mistake.after(retryOn: event.day, isRight: isRight)
            if mistakes[question.key] == nil { mastered += 1 }
            return
        case .readPage(let course, let lesson, let page): visit(course) { $0.place = (lesson, page) }
        case .tookQuiz(let quiz) where quiz.isPassed:
            visit(quiz.course) { course in
                course.place = nil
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
        for (question, isRight) in step.outcomes where !isRight {
            mistakes[question.key] = Mistake(question: question, due: event.day)
        }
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
        return waiting.first { $0 == place?.lesson } ?? waiting.first
    }

    var json: JSON {
        [
            "course": id.json, "passed": passed.json, "finishedAt": finishedAt.json, "stars": stars.json,
            "lesson": (place?.lesson).json, "page": (place?.page).json,
        ]
    }
}
