import AccountsArea
import SwotCore
import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

/// A course that is ready to store. Its version is a hash of all that is in it.
package struct CourseVersion: Sendable {
    let package: CoursePackage
    let body: String
    let version: String

    package var id: String { package.course.id }

    package init(_ package: CoursePackage) {
        self.package = package
        body = package.course.json.text
        version = String(Secret.hash(body + package.media.map { Secret.hash($0.bytes) }.joined()).prefix(16))
    }
}

extension Transaction {
    /// Stores a version as the course's draft. Learners see nothing of it until it is published.
    package func saveDraft(_ new: CourseVersion, by author: ID<Account>?) throws {
        try run(
            """
            INSERT INTO courses (id, draft, is_shipped, author_id) VALUES (\(new.id), \(new.version), 0, \(author))
            ON CONFLICT (id) DO UPDATE SET draft = excluded.draft
            """)
        let size = new.package.media.reduce(new.body.utf8.count) { $0 + $1.bytes.count }
        let outline = new.package.course.outline.adding(["version": new.version.json, "size": size.json])
        try run(
            """
            INSERT INTO course_versions (course_id, version, outline, body, was_published)
            VALUES (\(new.id), \(new.version), \(outline.text), \(new.body), 0) ON CONFLICT DO NOTHING
            """)
        for file in new.package.media {
            let bytes = Metadata.stripped(file.bytes)
            try run(
                """
                INSERT INTO course_media (course_id, version, name, type, size, bytes)
                VALUES (\(new.id), \(new.version), \(file.name), \(file.type), \(bytes.count), \(bytes))
                ON CONFLICT DO NOTHING
                """)
        }
        try dropUnused(of: new.id)
    }

    package func publishDraft(of course: String, isShipped: Bool = false) throws {
        guard let draft = try value("SELECT draft FROM courses WHERE id = \(course)", as: String?.self) ?? nil else {
            throw Problem(409, .noDraft, "This course has no draft to publish. Upload one first.")
        }
        try run("UPDATE courses SET version = draft, draft = NULL, is_shipped = \(isShipped) WHERE id = \(course)")
        try run("UPDATE course_versions SET was_published = 1 WHERE course_id = \(course) AND version = \(draft)")
        try dropUnused(of: course)
    }

    /// Hides a course from learners. It becomes the draft, so it can be published again.
    func withdraw(_ course: String) throws {
        try run(
            "UPDATE courses SET draft = COALESCE(draft, version), version = NULL, is_shipped = 0 WHERE id = \(course)")
        try dropUnused(of: course)
    }

    private func dropUnused(of course: String) throws {
        let kept: (String?, String?)? = try first("SELECT version, draft FROM courses WHERE id = \(course)") {
            (try $0.next(), try $0.next())
        }
        let (version, draft) = (kept?.0 ?? "", kept?.1 ?? "")
        try run("DELETE FROM course_media WHERE course_id = \(course) AND version NOT IN (\(version), \(draft))")
        try run("DELETE FROM course_versions WHERE course_id = \(course) AND was_published = 0 AND version <> \(draft)")
    }

    /// A version that learners have been given, now or in the past.
    func publishedCourse(_ id: String, version: String) throws -> Course? {
        try first(
            "SELECT body FROM course_versions WHERE course_id = \(id) AND version = \(version) AND was_published = 1"
        ) {
            try $0.nextJSON()
        }
    }

    /// The operator may change any course, and an author their own. A new id is anyone's to take.
    func requireAuthor(of course: String, _ learner: Learner) throws {
        try require(.author, of: learner)
        let owner = try value("SELECT author_id FROM courses WHERE id = \(course)", as: ID<Account>?.self)
        guard let owner, owner != learner.id else { return }
        guard (try? require(.operator, of: learner)) != nil else {
            throw Problem(403, .notAllowed, "The course “\(course)” is someone else's. Give yours another id.")
        }
    }

    /// `key` is `course/question`.
    package func hasCourseQuestion(_ key: String) throws -> Bool {
        let parts = key.pieces(between: "/")
        guard parts.count == 2,
            let version: String = try value(
                "SELECT version FROM courses WHERE id = \(parts[0]) AND version IS NOT NULL"),
            let course = try publishedCourse(parts[0], version: version)
        else { return false }
        return course.lessons.contains { $0.quiz.contains { $0.id == parts[1] } }
    }
}
