import AccountsArea
import SwotCore
import SwotHTTP
import SwotStore

extension API {
    static var corrections: [Endpoint] {
        [
            Endpoint(
                "POST", "assignments/:id/corrections", "Correct a key, rule on an answer, or drop a question (tutor)",
                takes: Correction.self
            ) { call, learner in
                let id = try call.request.id(Assignment.self)
                try await call.store.write {
                    try $0.correct($0.assignment(id, setBy: learner), call.body, at: call.now)
                }
                return Nothing()
            }
        ]
    }
}
