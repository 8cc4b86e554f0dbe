import SwotHTTP
import SwotRules
import SwotStore

/// A choice in place of free text, so that a child cannot send anything personal.
private enum FlagReason: String, CaseIterable, Codable, JSONConvertible {
    case wrongAnswer, twoAnswers, unclear, unsuitable
}

/// A question that someone thinks is wrong. Who flagged it is not kept.
private struct NewFlag: Decodable, RequestBody {
    let type: String
    let seed: Int64
    let difficulty: Difficulty
    let reason: FlagReason
}

private struct Flag: Codable {
    /// Guests can flag, so the table is bounded.
    static let most = 5000

    let id: ID<Flag>
    let type: String
    let seed: Int64
    let difficulty: Difficulty
    let reason: FlagReason
    let times: Int
    let firstAt: Instant
}

extension Difficulty: Codable {}

extension API {
    static var flags: [Endpoint] {
        [
            .open("POST", "flags", "Flag a generated question as wrong", takes: NewFlag.self) { call in
                let flag = call.body
                guard UInt32(exactly: flag.seed) != nil, Generator.all.contains(where: { $0.type == flag.type }) else {
                    throw Invalid("noSuchQuestion", "No question has that type and seed.")
                }
                try call.limits.take([(.flags, call.request.clientAddress)])
                try await call.store.write { db in
                    guard try db.value("SELECT COUNT(*) FROM flags") ?? 0 < Flag.most else {
                        throw Problem.slowDown(seconds: 3600, because: "The operator has many flags to read.")
                    }
                    try db.run(
                        """
                        INSERT INTO flags (id, type, seed, difficulty, reason, times, first_at)
                        VALUES (\(ID<Flag>.new()), \(flag.type), \(flag.seed), \(flag.difficulty.rawValue),
                            \(flag.reason.rawValue), 1, \(call.now))
                        ON CONFLICT (type, seed, difficulty, reason) DO UPDATE SET times = flags.times + 1
                        """)
                }
                return Nothing()
            },

            Endpoint("GET", "flags", "List the flagged questions, oldest first (operator)") { call, learner in
                let page = try PageRequest(call.request)
                let flags = try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return try db.all(
                        """
                        SELECT id, type, seed, difficulty, reason, times, first_at FROM flags
                        WHERE (first_at, id) > (\(page.after.number), \(page.after.id))
                        ORDER BY first_at, id LIMIT \(page.rowsToFetch)
                        """
                    ) {
                        Flag(
                            id: try $0.next(), type: try $0.next(), seed: try $0.next(),
                            difficulty: try Difficulty(json: .string($0.next())),
                            reason: try FlagReason(json: .string($0.next())), times: try $0.next(),
                            firstAt: try $0.next())
                    }
                }
                return Page(flags.map { ($0, .init(number: $0.firstAt.milliseconds, id: "\($0.id)")) }, for: page)
            }.paged,

            Endpoint("DELETE", "flags/:id", "Dismiss a flag (operator)") { call, learner in
                let id = try call.request.id(Flag.self)
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    try db.run("DELETE FROM flags WHERE id = \(id)")
                }
                return Nothing()
            },
        ]
    }
}
