import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct PasswordChange: Decodable, RequestBody {
    let password: String?
    let newPassword: String
}

private struct ResetRequest: Decodable, RequestBody {
    /// Or a verified email.
    let username: String
}

private struct PasswordReset: Decodable, RequestBody {
    let secret: String
    let newPassword: String
}

extension API {
    static var passwords: [Endpoint] {
        [
            Endpoint(
                "PUT", "me/password", "Change your password, and end your other sign-ins", takes: PasswordChange.self
            ) {
                call, learner in
                try await call.confirm(learner, password: call.body.password)
                try PasswordCheck(call.body.newPassword).require()
                let hash = try await call.passwords.hash(call.body.newPassword)
                call.services.disconnect(
                    try await call.store.write { try $0.setPassword(hash, of: learner.id, for: learner, by: call) })
                return Nothing()
            },

            .open("POST", "reset-links", "Ask for an emailed link to reset a password", takes: ResetRequest.self) {
                call in
                guard call.configuration.mail != nil else { throw Problem.noMail }
                try call.limits.take([(.resetLinks, call.request.clientAddress)])
                try await call.store.write { db in
                    // Something is written either way, so that the time taken does not tell who has an account.
                    try db.set(.lastResetRequest, to: Secret.new())
                    guard let id = try db.account(named: call.body.username, at: call.now),
                        let email = try db.account(id, at: call.now).email, call.mayWrite(to: "reset " + email)
                    else { return }
                    try db.queue(.reset, to: id, at: call.now)
                }
                return Nothing()
            },

            .open("POST", "reset-links/check", "See whether a reset link still works", takes: LinkSecret.self) { call in
                try await call.store.read { try $0.owner(ofResetLink: call.body.secret, at: call.now) }
            },

            .open("POST", "password-resets", "Choose a new password, with a link's secret", takes: PasswordReset.self) {
                call in
                let owner = try await call.store.read { try $0.owner(ofResetLink: call.body.secret, at: call.now) }
                try PasswordCheck(call.body.newPassword).require()
                let hash = try await call.passwords.hash(call.body.newPassword)
                let ended = try await call.store.write { db in
                    let account = try db.account(withLink: call.body.secret, for: .reset, at: call.now)
                    return try db.setPassword(hash, of: account, for: nil, by: call)
                }
                call.services.disconnect(ended)
                return owner
            },
        ]
    }
}

extension Setting {
    fileprivate static let lastResetRequest = Setting(name: "last_reset_request")
}

extension RateLimits.Rule {
    fileprivate static let resetLinks = Self(
        burst: 60, interval: 20, cause: "Many links were asked for from here just now.")
}
