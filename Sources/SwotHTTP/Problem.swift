import SwotRules

/// An error as RFC 9457 has it, with a stable `code` for programs and a `detail` for people. `words` is the detail as a key and values.
public struct Problem: Error, Sendable {
    public let status: Int
    public let cause: ErrorCode
    public let words: Sentence
    public var headers: [(name: String, value: String)] = []

    public init(_ status: Int, _ cause: ErrorCode, _ words: Sentence) {
        self.status = status
        self.cause = cause
        self.words = words
    }

    public var code: String { cause.rawValue }
    public var detail: String { words.english }

    public init(_ invalid: Invalid) { self.init(400, invalid.cause, invalid.words) }

    /// Someone else's thing gets the same reply as one that does not exist.
    public static let notFound = Problem(404, .notFound, "There is nothing here. It may have been deleted.")

    public static func tooBig(limit: Int) -> Problem {
        let size =
            limit < 1 << 20 ? "\(limit >> 10) KB" : "\(limit.isMultiple(of: 1024) ? limit >> 20 : limit / 1_000_000) MB"
        return Problem(413, .tooBig, "The request is bigger than \(size). Send less at a time.")
    }

    public static func slowDown(seconds: Int, because cause: Sentence) -> Problem {
        let wait: Sentence =
            seconds == 1
            ? "Wait a second, then try again."
            : seconds < 90
                ? "Wait \(seconds) seconds, then try again." : "Wait \((seconds + 59) / 60) minutes, then try again."
        var problem = Problem(429, .slowDown, "\(cause) \(wait)")
        problem.headers = [("Retry-After", String(seconds))]
        return problem
    }

    private static let titles = [
        400: "Bad Request", 401: "Unauthorized", 403: "Forbidden", 404: "Not Found", 405: "Method Not Allowed",
        409: "Conflict", 413: "Content Too Large", 416: "Range Not Satisfiable", 429: "Too Many Requests",
        500: "Internal Server Error",
        503: "Service Unavailable",
    ]

    static let schema = Schema.object(
        "Problem",
        [
            "type": .string, "title": .string, "status": .integer, "code": .string, "detail": .string,
            "words": Sentence.schema,
        ])

    public var response: Response {
        let json: JSON = [
            "type": "about:blank", "title": (Self.titles[status] ?? "Error").json, "status": status.json,
            "code": code.json, "detail": detail.json, "words": words.json,
        ]
        var response = Response(json: json.bytes, status: status, type: "application/problem+json")
        response.headers += headers
        if status == 401 { response.headers.append(("WWW-Authenticate", "Bearer")) }
        return response
    }
}
