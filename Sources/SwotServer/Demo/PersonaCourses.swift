import SwotRules

/// A course as a device has downloaded it.
struct DownloadedCourse {
    let course: Course
    let version: String

    init(_ id: String, by reader: Persona) async throws {
        let whole = try await reader.get("courses/" + id)
        (course, version) = (try whole.read("course"), try whole.read("version"))
    }

    /// A quiz for each lesson, and the final one.
    var quizCount: Int { course.lessons.count + 1 }
}

extension Persona {
    /// Passes the quiz at this place in the course, having read its lesson if it has one.
    func pass(quiz place: Int, of download: DownloadedCourse) throws {
        let course = download.course
        let lesson = course.lessons.dropFirst(place).first
        if let lesson { try read(pages: lesson.pages.count, of: lesson, in: course) }
        let answers = course.quiz(for: lesson?.id, favouring: [], dice: &dice).map { asked -> JSON in
            ["question": asked.id.json, "given": asked.question.answer.right.json, "right": true.json]
        }
        pause(60...100)
        try record(
            .quizTaken,
            [
                "course": course.id.json, "version": download.version.json, "lesson": (lesson?.id).json,
                "answers": .array(answers),
            ])
        guard lesson == nil else { return }
        try record(.courseRated, ["course": course.id.json, "stars": [5, dice.roll(4...5), dice.roll(3...5)].json])
    }

    func read(pages: Int, of lesson: Lesson, in course: Course) throws {
        for page in 0..<pages {
            pause(15...30)
            try record(.pageRead, ["course": course.id.json, "lesson": lesson.id.json, "page": page.json])
        }
    }
}
