import AccountsArea
import SwotCore
import SwotFormats
import SwotHTTP
import SwotStore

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
                    return try db.authors()
                }
            },

            Endpoint("POST", "authors", "Let an account add courses (operator)", takes: NewAuthor.self) {
                call, learner in
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    try db.makeAuthor(named: call.body.username, at: call.now)
                }
                return Nothing()
            },

            Endpoint("DELETE", "authors/:id", "Stop an account adding courses (operator)") { call, learner in
                let id = try call.request.id(Account.self)
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    try db.changeRole(of: id, from: .author, to: .learner)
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
            throw Problem(400, .badCourse, "\(error)")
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
