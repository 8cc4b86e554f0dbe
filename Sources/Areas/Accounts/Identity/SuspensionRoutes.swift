import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension API {
    static var suspensions: [Endpoint] {
        [
            Endpoint("GET", "suspensions", "List the suspended accounts, newest first") { call, learner in
                let page = try PageRequest(call.request)
                let found = try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return try db.suspensions(page: page)
                }
                return Page(found.map { ($0, .init(number: $0.since.milliseconds, id: $0.id.description)) }, for: page)
            }.paged,

            Endpoint("DELETE", "suspensions/:id", "Let a suspended account sign in again") { call, learner in
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    let id = try call.request.id(Account.self)
                    guard
                        try db.liftSuspension(of: id)
                    else { throw Problem.notFound }
                }
                return Nothing()
            },
        ]
    }
}
