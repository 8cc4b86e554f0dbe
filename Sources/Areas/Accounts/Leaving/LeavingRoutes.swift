import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct Farewell: Codable, Reply {
    let isDeleted: Bool
}

extension API {
    static var leaving: [Endpoint] {
        [

            Endpoint("POST", "me/deletion", "Delete your account for good", takes: Confirmation.self) { call, learner in
                try await call.confirm(learner, password: call.body.password)
                try await call.services.deleteAccount(learner.id, at: call.now)
                return WithCookie(inner: Nothing(), cookie: SignInCookie(clearingFor: call.request))
            },

            .open("GET", "farewell", "See whether this sign-in ended because its account was deleted") { call in
                guard let token = call.request.token,
                    let id = call.request.header("swot-account").flatMap(ID<Account>.init)
                else { return Farewell(isDeleted: false) }
                let learner = Learner(id: id, tokenHash: Secret.hash(token))
                return Farewell(isDeleted: try await call.store.read { try $0.hasFarewell(for: learner) })
            },
        ]
    }
}
