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
                guard UInt32(exactly: flag.seed) != nil, Generator.all.contains(where: { $0.type == flag.type }) else {
                    throw Invalid(.noSuchQuestion, "No question has that type and seed.")
                }
                try call.limits.take([(.flags, call.request.clientAddress)])
                try await call.store.write { db in
                    try db.add(flag, at: call.now)
                }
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
