import SwotHTTP
import SwotRules
import SwotStore

private struct Catalogue: Reply {
    static let schema = Schema.object("PageOfCourse", ["items": .list(.outline), "next": .optional(.string)])

    let items: [JSON]

    func response() -> Response { Response(json: (["items": .array(items), "next": .null] as JSON).bytes) }
}

private struct WholeCourse: Reply {
    static let schema = Schema.object(
        "WholeCourse",
        [
            "version": .string, "course": .anything,
            "files": .list(.object("CourseFile", ["name": .string, "size": .integer])),
        ])

    let json: JSON

    func response() -> Response { Response(json: json.bytes) }
}

extension API {
    static var courses: [Endpoint] { reading + authoring + resources }

    private static var reading: [Endpoint] {
        [
            .open("GET", "courses", "List every course") { call in
                Catalogue(items: try await call.store.read { try $0.catalogue() })
            },

            Endpoint.open("GET", "courses/:course", "Read a course with its pages and questions") { call in
                let (id, version) = try await call.course()
                return try await call.store.read { db in
                    let query: SQL = "SELECT body FROM course_versions WHERE course_id = \(id) AND version = \(version)"
                    guard let body = try db.value(query, as: String.self) else { throw Problem.notFound }
                    let files = try db.all(
                        "SELECT name, size FROM course_media WHERE course_id = \(id) AND version = \(version)"
                    ) {
                        ["name": try $0.next(String.self).json, "size": try $0.next(Int.self).json] as JSON
                    }
                    return WholeCourse(json: [
                        "version": version.json, "course": .encoded(body), "files": .array(files),
                    ])
                }
            }.asking("draft", draftMeaning),

            Endpoint.open("GET", "courses/:course/media/:file", "Read a course's picture or clip, or a range of it") {
                call in
                let (id, version) = try await call.course()
                let name = try call.request.parameter(1)
                return try await call.store.read { try $0.media(name, of: id, version: version, for: call.request) }
            }.asking("draft", draftMeaning).asking(
                "version", "The course's version. If it is current, the reply may be cached for good."),

            .open("GET", "courses/:course/badge", "Read the picture of a course's badge") { call in
                let id = try call.request.parameter(0)
                return try await call.store.read { db in
                    // A withdrawn course's badge is still on profiles.
                    let outline: JSON? = try db.first(
                        """
                        SELECT outline FROM courses JOIN course_versions ON course_id = id
                        WHERE id = \(id) AND course_versions.version = COALESCE(courses.version, draft) AND was_published = 1
                        """
                    ) { try $0.nextJSON() }
                    guard let outline else { throw Problem.notFound }
                    return try db.media(
                        outline["badge"].read("picture"), of: id, version: outline.read("version"), for: call.request)
                }
            },
        ]
    }

    private static let draftMeaning =
        "Give this to get the draft, which only the course's author and the operator may see."
}

extension Call {
    /// The course in the path, and its published version or the draft that was asked for.
    fileprivate func course() async throws -> (id: String, version: String) {
        let id = try request.parameter(0)
        let author = request.query("draft") == nil ? nil : try await services.learner(asking: request)
        let version = try await services.store.read { db -> String? in
            guard let author else {
                return try db.value("SELECT version FROM courses WHERE id = \(id)", as: String?.self) ?? nil
            }
            try db.requireAuthor(of: id, author)
            return try db.value("SELECT draft FROM courses WHERE id = \(id)", as: String?.self) ?? nil
        }
        guard let version else { throw Problem.notFound }
        return (id, version)
    }
}

extension Transaction {
    fileprivate func catalogue() throws -> [JSON] {
        try all(
            """
            SELECT outline, (SELECT COUNT(*) FROM ratings WHERE ratings.course_id = id),
                (SELECT CAST(COALESCE(SUM(stars), 0) AS BIGINT) FROM ratings WHERE ratings.course_id = id)
            FROM courses JOIN course_versions ON course_id = id AND course_versions.version = courses.version ORDER BY id
            """
        ) { row in
            let (outline, count, stars): (JSON, Int, Int) = (try row.nextJSON(), try row.next(), try row.next())
            let tenths = count == 0 ? 0 : (stars * 20 + count * 3) / (count * 6)
            return outline.adding(["rating": tenths.json, "ratings": count.json])
        }
    }

    fileprivate func media(_ name: String, of course: String, version: String, for request: Request) throws -> FileReply
    {
        let found: (type: String, size: Int)? = try first(
            "SELECT type, size FROM course_media WHERE course_id = \(course) AND version = \(version) AND name = \(name)"
        ) { (try $0.next(), try $0.next()) }
        guard let found else { throw Problem.notFound }
        let isLasting = request.query("version") == version && request.query("draft") == nil
        let cacheControl = isLasting ? "public, max-age=31536000, immutable" : "private, no-cache"
        return try FileReply(type: found.type, size: found.size, for: request, cacheControl: cacheControl) { range in
            try value(
                """
                SELECT substr(bytes, CAST(\(range.lowerBound + 1) AS INTEGER), CAST(\(range.count) AS INTEGER))
                FROM course_media WHERE course_id = \(course) AND version = \(version) AND name = \(name)
                """) ?? []
        }
    }
}

extension Schema {
    /// `rating` is in tenths of a star, and `size` in bytes.
    fileprivate static let outline = Schema.object(
        "CourseOutline",
        [
            "id": .string, "version": .string, "title": .string, "summary": .string, "topic": .string,
            "tags": .list(.string), "audience": .list(.string), "goals": .list(.string), "minutes": .integer,
            "credit": .string, "badge": .object("CourseBadge", ["name": .string, "picture": .string]),
            "media": .list(.string), "size": .integer, "rating": .integer, "ratings": .integer,
            "lessons": .list(.object("LessonOutline", ["id": .string, "title": .string, "minutes": .integer])),
        ])
}
