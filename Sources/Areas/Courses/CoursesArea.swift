import AccountsArea
import SwotCore
import SwotStore

extension Area {
    /// Courses, their authors, the survey and further reading.
    package static var courses: Area {
        Area(
            features: [
                "Catalogue": ["courses", "course_versions", "course_media", "passes", "ratings", "surveys"],
                "Resources": [],
            ],
            routes: [API.courses, API.resources],
            reactions: [.to(ReminderTimeWanted.self) { try $0.reminderTime(of: $1.of) }],
            prepare: { try await $0.addShippedCourses() })
    }
}
