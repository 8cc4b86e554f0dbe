import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

struct OwnCourse: Codable, Reply {
    let id: String
    let title: String
    let isPublished: Bool
    let hasDraft: Bool
}

struct Author: Codable {
    let id: ID<Account>
    let username: String
}

extension Transaction {
    func courses(changeableBy learner: Learner) throws -> [OwnCourse] {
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

    func authors() throws -> Page<Author> {
        let query: SQL = "SELECT id, username FROM accounts WHERE role = 'author' ORDER BY username_key"
        return Page(all: try all(query) { Author(id: try $0.next(), username: try $0.next()) })
    }

    func makeAuthor(named username: String, at now: Instant) throws {
        let query: SQL = "SELECT id FROM accounts WHERE username_key = \(username.folded)"
        guard let id = try value(query, as: ID<Account>.self) else {
            throw Invalid(.noSuchAccount, "Nobody has that username.")
        }
        guard try party(id, at: now).may(.publish) else {
            throw Invalid(.childAccount, "A child's account cannot publish anything.")
        }
        try changeRole(of: id, from: .learner, to: .author)
    }
}
