import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Difficulty: Codable {}

extension API {
    static var flags: [Endpoint] {
        [
            .open("POST", "flags", "Flag a generated question as wrong", takes: NewFlag.self) { call in
                let flag = call.body
                let unknown = Invalid(.noSuchQuestion, "No question has that type and seed.")
                guard let seed = UInt32(exactly: flag.seed) else { throw unknown }
                try call.limits.take([(.flags, call.request.clientAddress)])
                let cited = QuestionCited(type: flag.type, seed: seed, difficulty: flag.difficulty, key: flag.key)
                guard let question = try await call.store.read({ try $0.question(cited, that: flag.fits) }) else {
                    throw unknown
                }
                try await call.store.write { try $0.add(flag, about: question, at: call.now) }
                return Nothing()
            },

            Endpoint("GET", "flags", "List the flagged questions, oldest first (operator)") { call, learner in
                let page = try PageRequest(call.request)
                let flags = try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return try db.flags(page: page)
                }
                return Page(flags.map { ($0, .init(number: $0.firstAt.milliseconds, id: "\($0.id)")) }, for: page)
            }.paged,

            Endpoint("DELETE", "flags/:id", "Dismiss a flag (operator)") { call, learner in
                let id = try call.request.id(Flag.self)
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    try db.dismiss(id)
                }
                return Nothing()
            },
        ]
    }
}
