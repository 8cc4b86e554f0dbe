import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// The body of a request that needs nothing but proof. An account with no password leaves it out.
package struct Confirmation: Decodable, RequestBody {
    package let password: String?
}

extension Call {
    /// Makes sure that this is the account's owner, not someone who found their device unlocked.
    ///
    /// An account with no password shows it by having signed in within the last ten minutes.
    package func confirm(_ learner: Learner, password: String?) async throws {
        let (hash, since): (String?, Instant?) = try await services.store.read {
            (
                try $0.passwordHash(of: learner.id),
                try $0.value("SELECT created_at FROM sign_ins WHERE token_hash = \(learner.tokenHash)")
            )
        }
        guard let hash else {
            if let since, since.adding(seconds: 600) > now { return }
            throw Problem(403, .signInAgain, "To show that it is you, sign in again. Then do this within 10 minutes.")
        }
        let tries: [(RateLimits.Rule, String)] = [(.passwordsHere, learner.tokenHash)]
        try services.limits.take(tries)
        guard try await services.passwords.matches(password ?? "", hash: hash) else {
            throw Problem(403, .wrongPassword, "That is not your password. Check it, and try again.")
        }
        services.limits.refund(tries)
    }
}
