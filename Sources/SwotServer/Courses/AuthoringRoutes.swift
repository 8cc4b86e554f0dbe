import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

private struct OwnCourse: Codable, Reply {
    let id: String
    let title: String
    let isPublished: Bool
    let hasDraft: Bool
}

private struct Author: Codable {
    let id: ID<Account>
    let username: String
}

private struct NewAuthor: Decodable, RequestBody {
    let username: String
}

extension API {
    static var authoring: [Endpoint] {
        [
            Endpoint("GET", "course-drafts", "List the courses that you may change (author)") { call, learner in
                Page(all: try await call.store.read { try $0.courses(changeableBy: learner) })
            },

            Endpoint("POST", "course-drafts", "Upload a course's zip as a draft (author)", takes: Upload.self) {
                call, learner in
                try await call.store.read { try $0.require(.author, of: learner) }
                let new = try CourseVersion(zip: call.body.bytes)
                return try await call.store.write { db in
                    try db.requireAuthor(of: new.id, learner)
                    try db.saveDraft(new, by: learner.id)
                    guard let saved = try db.courses(changeableBy: learner).first(where: { $0.id == new.id }) else {
                        throw Problem.notFound
                    }
                    return saved
                }
            }.creating.taking(upTo: CoursePackage.mostBytes),

            Endpoint("POST", "courses/:course/publish", "Give learners a course's draft (author)") { call, learner in
                try await call.changeCourse(as: learner) { try $0.publishDraft(of: $1) }
            },

            Endpoint("POST", "courses/:course/withdraw", "Hide a course from learners (author)") { call, learner in
                try await call.changeCourse(as: learner) { try $0.withdraw($1) }
            },

            Endpoint("GET", "authors", "List the authors (operator)") { call, learner in
                try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    let query: SQL = "SELECT id, username FROM accounts WHERE role = 'author' ORDER BY username_key"
                    return Page(all: try db.all(query) { Author(id: try $0.next(), username: try $0.next()) })
                }
            },

            Endpoint("POST", "authors", "Let an account add courses (operator)", takes: NewAuthor.self) {
                call, learner in
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    let query: SQL = "SELECT id FROM accounts WHERE username_key = \(call.body.username.folded)"
                    guard let id = try db.value(query, as: ID<Account>.self) else {
                        throw Invalid("noSuchAccount", "Nobody has that username.")
                    }
                    guard try db.party(id, at: call.now).may(.publish) else {
                        throw Invalid("childAccount", "A child's account cannot publish anything.")
                    }
                    try db.run("UPDATE accounts SET role = 'author' WHERE id = \(id) AND role = 'learner'")
                }
                return Nothing()
            },

            Endpoint("DELETE", "authors/:id", "Stop an account adding courses (operator)") { call, learner in
                let id = try call.request.id(Account.self)
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    try db.run("UPDATE accounts SET role = 'learner' WHERE id = \(id) AND role = 'author'")
                }
                return Nothing()
            },
        ]
    }
}

extension CourseVersion {
    fileprivate init(zip: [UInt8]) throws {
        do {
            self.init(try CoursePackage(zip: zip))
        } catch {
            throw Problem(400, "badCourse", error.description)
        }
    }
}

extension Call {
    fileprivate func changeCourse(
        as learner: Learner, _ change: @escaping @Sendable (Transaction, String) throws -> Void
    )
        async throws -> Nothing
    {
        let id = try request.parameter(0)
        try await services.store.write { db in
            try db.requireAuthor(of: id, learner)
            try change(db, id)
        }
        return Nothing()
    }
}

extension Transaction {
    fileprivate func courses(changeableBy learner: Learner) throws -> [OwnCourse] {
        try require(.author, of: learner)
        return try all(
            """
            SELECT courses.id, outline, courses.version, draft FROM courses
            JOIN course_versions ON course_id = courses.id AND course_versions.version = COALESCE(draft, courses.version)
            JOIN accounts ON accounts.id = \(learner.id) AND (role = 'operator' OR author_id = accounts.id)
            ORDER BY courses.id
            """
        ) {
            OwnCourse(
                id: try $0.next(), title: try $0.nextJSON(JSON.self).read("title"),
                isPublished: try $0.next(String?.self) != nil, hasDraft: try $0.next(String?.self) != nil)
        }
    }
}
