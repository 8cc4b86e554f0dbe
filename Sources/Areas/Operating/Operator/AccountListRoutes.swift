import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct OwnQuota: Decodable, RequestBody {
    /// Leave it out for the usual quota.
    let megabytes: Int?
}

private struct MadeResetLink: Codable, Reply {
    let path: String
}

extension API {
    static var accountList: [Endpoint] {
        [
            Endpoint("GET", "operator/accounts", "List the accounts, newest first (operator)") { call, learner in
                try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return try db.listAccounts(for: call.request, at: call.now)
                }
            }.paged.asking("q", "Part of a name or username.").asking("order", "`storage` puts the biggest first."),

            Endpoint(
                "PUT", "operator/accounts/:id/quota", "Give an account its own quota (operator)", takes: OwnQuota.self
            ) {
                call, learner in
                try await call.store.write { db in
                    let id = try db.account(in: call.request, for: learner)
                    try db.setQuota(megabytes: call.body.megabytes, of: id)
                }
                return Nothing()
            },

            Endpoint("PUT", "suspensions/:id", "Suspend an account (operator)") { call, learner in
                call.services.disconnect(
                    try await call.store.write {
                        try $0.suspend($0.account(in: call.request, for: learner), at: call.now)
                    })
                return Nothing()
            },

            // These two ask for the operator's password, since a browser left open must not hand over every account.
            Endpoint(
                "POST", "operator/accounts/:id/reset-link", "Make a link that sets a new password (operator)",
                takes: Confirmation.self
            ) { call, learner in
                let id = try await call.confirmedAccount(for: learner)
                let secret = try await call.store.write {
                    try $0.addLink(.reset, for: id, lasting: 86_400, at: call.now)
                }
                log("The operator made a reset link.", as: .info, ["account": id.json])
                return MadeResetLink(path: "/reset-password#" + secret)
            }.creating,

            Endpoint(
                "POST", "operator/accounts/:id/deletion", "Delete an account for good (operator)",
                takes: Confirmation.self
            ) { call, learner in
                let id = try await call.confirmedAccount(for: learner)
                guard id != learner.id else {
                    throw Problem(409, .operator, "Delete your own account under Me, Account.")
                }
                try await call.services.deleteAccount(id, at: call.now)
                log("The operator deleted an account.", as: .info, ["account": id.json])
                return Nothing()
            },
        ]
    }
}

extension Call<Confirmation> {
    fileprivate func confirmedAccount(for learner: Learner) async throws -> ID<Account> {
        let id = try await services.store.read { try $0.account(in: request, for: learner) }
        try await confirm(learner, password: body.password)
        return id
    }
}
