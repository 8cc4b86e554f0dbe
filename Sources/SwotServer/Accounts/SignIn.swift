import SwotHTTP
import SwotRules
import SwotStore
import Synchronization

/// Who is asking.
struct Learner: Sendable {
    let id: ID<Account>
    let tokenHash: String
}

enum SignInLength {
    /// In seconds from the last visit. 400 days is the longest that browsers keep a cookie.
    static func seconds(staying: Bool) -> Int { staying ? 400 * 86_400 : 86_400 }
}

extension Transaction {
    /// Gives the new sign-in's token.
    func signIn(_ account: ID<Account>, staying: Bool, at now: Instant) throws -> String {
        let token = Secret.new()
        try run("DELETE FROM sign_ins WHERE account_id = \(account) AND expires_at <= \(now)")
        try run(
            """
            INSERT INTO sign_ins (token_hash, account_id, stays, created_at, expires_at)
            VALUES (\(Secret.hash(token)), \(account), \(staying), \(now),
                \(now.adding(seconds: SignInLength.seconds(staying: staying))))
            """)
        return token
    }

    /// Starts the sign-in's time afresh, and says whether it is one that stays.
    func renewSignIn(of learner: Learner, at now: Instant) throws -> Bool {
        let stays = try value("SELECT stays FROM sign_ins WHERE token_hash = \(learner.tokenHash)") ?? false
        let expiry = now.adding(seconds: SignInLength.seconds(staying: stays))
        try run("UPDATE sign_ins SET expires_at = \(expiry) WHERE token_hash = \(learner.tokenHash)")
        return stays
    }

    func signOut(_ learner: Learner) throws { try run("DELETE FROM sign_ins WHERE token_hash = \(learner.tokenHash)") }

    fileprivate func learner(withToken token: String, at now: Instant) throws -> Learner? {
        let hash = Secret.hash(token)
        return try first("SELECT account_id FROM sign_ins WHERE token_hash = \(hash) AND expires_at > \(now)") {
            Learner(id: try $0.next(), tokenHash: hash)
        }
    }
}

extension Request {
    var bearerToken: String? {
        guard let header = header("authorization"), header.utf8.prefix(7).map({ $0 | 32 }) == Array("bearer ".utf8)
        else { return nil }
        return String(header.utf8.dropFirst(7))
    }

    var token: String? { bearerToken ?? cookie(SignInCookie.name) }
}

extension Services {
    func learner(asking request: Request) async throws -> Learner {
        let signedOut = Problem(401, "signedOut", "You are not signed in. Sign in, then try again.")
        guard let token = request.token else { throw signedOut }
        let now = clock.now
        let found = try await signIns.learner(withToken: token, at: now) {
            try await store.read { try $0.learner(withToken: token, at: now) }
        }
        guard let found else { throw signedOut }
        // Tabs share one cookie. A tab names its account, so its work cannot land in another that signed in since.
        if let expected = request.header("swot-account"), ID(expected) != found.id { throw signedOut }
        return found
    }
}

/// Remembers sign-ins for up to two seconds, which saves a busy device a read for each request.
final class RecentSignIns: Sendable {
    private struct State {
        var learners: [String: Learner] = [:]
        var since = Instant(milliseconds: 0)
        var generation = 0
    }

    private let state = Mutex(State())

    func learner(withToken token: String, at now: Instant, lookUp: () async throws -> Learner?) async throws -> Learner?
    {
        let (known, generation) = state.withLock { state in
            if abs(now.milliseconds - state.since.milliseconds) > 2000 { (state.learners, state.since) = ([:], now) }
            return (state.learners[token], state.generation)
        }
        if let known { return known }
        let found = try await lookUp()
        state.withLock { if $0.generation == generation { $0.learners[token] = found } }
        return found
    }

    /// Call this after ending a sign-in.
    func forget() { state.withLock { $0 = State(generation: $0.generation + 1) } }
}
