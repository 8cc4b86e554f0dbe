import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// A choice in place of free text, so that a child cannot send anything personal.
enum FlagReason: String, CaseIterable, Codable, JSONConvertible {
    case wrongAnswer, twoAnswers, unclear, unsuitable
}

/// A question that someone thinks is wrong. Who flagged it is not kept.
///
/// Anyone can flag, so the question itself is never taken from the sender. The server makes it again, and stores that.
struct NewFlag: Decodable, RequestBody {
    let type: String
    let seed: Int64
    let difficulty: Difficulty
    let reason: FlagReason
    let key: String?
    /// The words of each option, which the key does not cover.
    let options: [String]?

    func fits(_ question: Question) -> Bool {
        options.map { $0 == question.answer.groups.joined().map(\.label) } ?? true
    }
}

struct Flag: Codable {
    /// Guests can flag, so the table is bounded.
    static let most = 5000

    let id: ID<Flag>
    let type: String
    let seed: Int64
    let difficulty: Difficulty
    let reason: FlagReason
    let times: Int
    let firstAt: Instant
    /// The JSON of the question as it was asked, as a screen draws it.
    let question: String?
}

extension Transaction {
    func add(_ flag: NewFlag, about question: Question, at now: Instant) throws {
        guard try value("SELECT COUNT(*) FROM flags") ?? 0 < Flag.most else {
            throw Problem.slowDown(seconds: 3600, because: "The operator has many flags to read.")
        }
        try run(
            """
            INSERT INTO flags (id, type, seed, difficulty, reason, times, first_at, question)
            VALUES (\(ID<Flag>.new()), \(flag.type), \(flag.seed), \(flag.difficulty.rawValue),
                \(flag.reason.rawValue), 1, \(now), \(Gzip.pack(question.json.bytes)))
            ON CONFLICT (type, seed, difficulty, reason) DO UPDATE SET times = flags.times + 1
            """)
    }

    func flags(page: PageRequest) throws -> [Flag] {
        try all(
            """
            SELECT id, type, seed, difficulty, reason, times, first_at, question FROM flags
            WHERE (first_at, id) > (\(page.after.number), \(page.after.id))
            ORDER BY first_at, id LIMIT \(page.rowsToFetch)
            """
        ) {
            Flag(
                id: try $0.next(), type: try $0.next(), seed: try $0.next(),
                difficulty: try Difficulty(json: .string($0.next())),
                reason: try FlagReason(json: .string($0.next())), times: try $0.next(),
                firstAt: try $0.next(), question: try Self.view(ofPacked: $0.next()))
        }
    }

    private static func view(ofPacked packed: [UInt8]?) throws -> String? {
        try packed.flatMap(Gzip.unpack).map { try Question(json: JSON(parsing: $0)).view().text }
    }

    func dismiss(_ id: ID<Flag>) throws {
        try run("DELETE FROM flags WHERE id = \(id)")
    }
}
