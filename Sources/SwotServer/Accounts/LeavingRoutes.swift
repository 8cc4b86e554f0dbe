import SwotHTTP
import SwotRules
import SwotStore

private struct Farewell: Codable, Reply {
    let isDeleted: Bool
}

extension API {
    static var leaving: [Endpoint] {
        [
            Endpoint("GET", "me/export", "Download all of your data as a zip") { call, learner in
                try await call.services.export(learner.id, for: learner)
            },

            Endpoint("POST", "me/deletion", "Delete your account for good", takes: Confirmation.self) { call, learner in
                try await call.confirm(learner, password: call.body.password)
                try await call.services.deleteAccount(learner.id, at: call.now)
                return WithCookie(inner: Nothing(), cookie: SignInCookie(clearingFor: call.request))
            },

            .open("GET", "farewell", "See whether this sign-in ended because its account was deleted") { call in
                guard let token = call.request.token,
                    let id = call.request.header("swot-account").flatMap(ID<Account>.init)
                else { return Farewell(isDeleted: false) }
                let mark = Learner(id: id, tokenHash: Secret.hash(token)).farewellMark
                return Farewell(
                    isDeleted: try await call.store.read {
                        try $0.exists("SELECT 1 FROM farewells WHERE mark = \(mark)")
                    })
            },
        ]
    }
}

extension Services {
    /// The caller has checked that this learner may have it.
    func export(_ account: ID<Account>, for learner: Learner) async throws -> FileReply {
        try limits.take([(.exports, learner.id.description)])
        return try await FileReply(type: "application/zip", savedAs: "swot-data.zip") {
            try await Export(of: account, isForParent: learner.id != account).zip(from: store)
        }
    }

    /// `ifAllowed` runs first in the same transaction, and refuses by throwing.
    func deleteAccount(
        _ account: ID<Account>, at now: Instant, ifAllowed: @escaping @Sendable (Transaction) throws -> Void = { _ in }
    ) async throws {
        let (ended, wasLastOperator) = try await store.write { db in
            try ifAllowed(db)
            return try db.delete(account, at: now)
        }
        disconnect(ended)
        if wasLastOperator { log("The last operator has left. Restart Swot for a link that makes a new one.") }
        await attempt("Clearing away a deleted account") {
            try await wait(for: Chore(kind: .account, subject: account.description), Chore(kind: .unownedMedia))
            try await clearTraces()
        }
    }
}

extension RateLimits.Rule {
    fileprivate static let exports = Self(burst: 10, interval: 120, cause: "You have downloaded your data many times.")

}

extension Learner {
    /// Lets a device learn that it should erase its copy. Without that device's token, it says nothing about anyone.
    ///
    /// An account that is merely missing is no such sign: after a restore, a device may hold the only copy of its work.
    fileprivate var farewellMark: String { Secret.hash(tokenHash + id.description) }
}

extension Transaction {
    /// Every table that names an account cascades, so deleting its row deletes all the rest. Only open reports outlast it.
    func delete(_ account: ID<Account>, at now: Instant) throws -> (ended: [Learner], wasLastOperator: Bool) {
        try leaveGroupsAndMeetups(account, at: now)
        let ended = try endSignIns(of: account)
        // Rounded, so that it does not record when anyone left.
        let expiry = Instant(milliseconds: Int64(now.utcDay.number / 30 + 15) * 30 * 86_400_000)
        for learner in ended {
            try run(
                "INSERT INTO farewells (mark, expires_at) VALUES (\(learner.farewellMark), \(expiry)) ON CONFLICT DO NOTHING"
            )
        }
        let told: [ID<Account>] = try all("SELECT DISTINCT account_id FROM notices WHERE from_id = \(account)") {
            try $0.next()
        }
        for other in told { afterCommit(News(account: other, topic: "notices")) }
        try run(
            "DELETE FROM reports WHERE outcome IS NOT NULL AND (account_id = \(account) OR accused_id = \(account))")
        try noteEnding(.account(account))
        let role: String? = try value("SELECT role FROM accounts WHERE id = \(account)")
        if try !begin(Chore(kind: .account, subject: account.description)) { try shutAway(account, at: now) }
        let isAnother = try exists("SELECT 1 FROM accounts WHERE role = 'operator' AND id <> \(account)")
        return (ended, role == Role.operator.rawValue && !isAnother)
    }
}
