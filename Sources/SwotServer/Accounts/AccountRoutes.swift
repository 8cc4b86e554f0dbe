import SwotHTTP
import SwotRules

private struct NewAccount: Decodable, RequestBody {
    let username: String
    let password: String
    let name: String
    let birthDate: String
    let email: String?
    let staySignedIn: Bool?
}

private struct Credentials: Decodable, RequestBody {
    let username: String
    let password: String
    let staySignedIn: Bool?
}

private struct SignedIn: Codable, Reply {
    let token: String
    let account: Account
}

extension API {
    static var accounts: [Endpoint] {
        [
            .open("POST", "accounts", "Sign up", takes: NewAccount.self, handle: signUp).creating,
            .open("POST", "sign-in", "Sign in", takes: Credentials.self, handle: signIn),

            Endpoint("POST", "sign-out", "End this sign-in") { call, learner in
                try await call.store.write { try $0.signOut(learner) }
                call.signIns.forget()
                call.live.close(for: learner)
                return WithCookie(inner: Nothing(), cookie: SignInCookie(token: "", staying: false, for: call.request))
            },

            Endpoint("GET", "me", "Read your account, and keep this sign-in alive") { call, learner in
                let (account, stays) = try await call.store.write {
                    (try $0.account(learner.id), try $0.renewSignIn(of: learner, at: call.now))
                }
                let token = call.request.bearerToken == nil ? call.request.token : nil
                return WithCookie(
                    inner: account, cookie: token.map { SignInCookie(token: $0, staying: stays, for: call.request) })
            },
        ]
    }

    @Sendable private static func signUp(_ call: Call<NewAccount>) async throws -> WithCookie<SignedIn> {
        let form = call.body
        let account = Account(
            id: .new(), username: try SignUpRules.username(form.username), name: try SignUpRules.name.check(form.name),
            birthDate: try SignUpRules.birthDate(form.birthDate, today: call.now.utcDay).description,
            email: try SignUpRules.email(form.email))
        try PasswordCheck(form.password).require()
        try call.limits.take([(.signUps, call.request.clientAddress)])
        let hash = try await call.passwords.hash(form.password)
        let staying = form.staySignedIn ?? true
        let token = try await call.store.write { db in
            try db.add(account, passwordHash: hash, at: call.now)
            return try db.signIn(account.id, staying: staying, at: call.now)
        }
        return signedIn(account, token: token, staying: staying, for: call.request)
    }

    @Sendable private static func signIn(_ call: Call<Credentials>) async throws -> WithCookie<SignedIn> {
        let (username, address) = (String(call.body.username.folded.prefix(64)), call.request.clientAddress)
        // The try is counted before the password is checked, so that guesses sent side by side are counted too.
        let tries: [(RateLimits.Rule, String)] = [
            (.passwordsHere, username + " " + address), (.passwordsForAccount, username),
            (.passwordsFromAddress, address),
        ]
        try call.limits.take(tries)
        let known = try await call.store.read { try $0.credentials(of: username) }
        guard try await call.passwords.matches(call.body.password, hash: known?.passwordHash), let known else {
            throw Problem(401, "wrongPassword", "That username and password do not match. Check both, and try again.")
        }
        call.limits.refund(tries)
        let staying = call.body.staySignedIn ?? true
        let (account, token) = try await call.store.write {
            (try $0.account(known.id), try $0.signIn(known.id, staying: staying, at: call.now))
        }
        return signedIn(account, token: token, staying: staying, for: call.request)
    }

    private static func signedIn(_ account: Account, token: String, staying: Bool, for request: Request) -> WithCookie<
        SignedIn
    > {
        WithCookie(
            inner: SignedIn(token: token, account: account),
            cookie: SignInCookie(token: token, staying: staying, for: request))
    }
}
