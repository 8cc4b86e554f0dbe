/// Courses as a device calls them, in the form that ``Desk`` describes.
public enum CourseDesk {
    private enum Call: String, CaseIterable, JSONConvertible {
        case rank, openLessons, quiz, question, mark, markQuiz
    }

    /// Answers a request.
    public static func respond(to request: [UInt8]) -> JSON {
        do {
            return ["result": try answer(JSON(parsing: request))]
        } catch {
            return ["error": error.json]
        }
    }

    private static func answer(_ request: JSON) throws(Invalid) -> JSON {
        var dice = Dice(seed: UInt64(truncatingIfNeeded: try request.read("seed", or: Int64(0))))
        let survey = try request.read("survey", or: Survey())
        let passed = try request.read("passed", or: [String]())
        func course() throws(Invalid) -> Course { try request.read("course") }

        switch try request.read("call", as: Call.self) {
        case .rank:
            return try Suggestion.ranked(request.read("items"), for: survey, finished: request.read("finished", or: []))
                .json
        case .openLessons:
            let course = try course()
            let open = course.lessons.map { $0.id }.filter { course.isOpen($0, passed: passed) }
            return ["lessons": open.json, "finalQuiz": course.isOpen(nil, passed: passed).json]
        case .quiz:
            let course = try course()
            let questions = course.quiz(for: try request.read("lesson"), favouring: survey.formats, dice: &dice)
            return [
                "questions": .array(questions.map { view($0, in: course, dice: &dice) }),
                "passMark": MarkedQuiz.passMark(outOf: questions.count).json,
            ]
        case .question:
            let (course, id) = (try course(), try request.read("id", as: String.self))
            return course.lessons.flatMap { $0.quiz }.first { $0.id == id }.map { view($0, in: course, dice: &dice) }
                ?? .null
        case .mark: return try request.read("answer", as: Answer.self).marking(of: request.read("given"))
        case .markQuiz:
            let quiz = try course().mark(request.read("quiz"), passed: passed)
            return ["event": quiz.json.adding(["type": "quizTaken"]), "isPassed": quiz.isPassed.json]
        }
    }

    private static func view(_ item: QuizQuestion, in course: Course, dice: inout Dice) -> JSON {
        var question = item.question
        question.shuffles = course.hasNoOrder
        return question.view(shuffledBy: Dice(seed: dice.next())).adding([
            "id": item.id.json, "ref": QuestionRef(course: course.id, question: item.id).json,
            "topic": course.title.json,
        ])
    }
}
