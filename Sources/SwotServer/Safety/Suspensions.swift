import SwotHTTP
import SwotRules
import SwotStore

private struct Suspension: Codable {
    let id: ID<Account>
    let name: String
    let username: String
    let since: Instant
}

extension API {
    static var suspensions: [Endpoint] {
        [
            Endpoint("GET", "suspensions", "List the suspended accounts, newest first") { call, learner in
                let page = try PageRequest(call.request)
                let found = try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return try db.all(
                        """
                        SELECT id, name, username, suspended_at FROM accounts
                        WHERE suspended_at IS NOT NULL AND (suspended_at, id) < (\(page.before), \(page.after.id))
                        ORDER BY suspended_at DESC, id DESC LIMIT \(page.rowsToFetch)
                        """
                    ) {
                        Suspension(
                            id: try $0.next(), name: try $0.next(), username: try $0.next(), since: try $0.next())
                    }
                }
                return Page(found.map { ($0, .init(number: $0.since.milliseconds, id: $0.id.description)) }, for: page)
            }.paged,

            Endpoint("DELETE", "suspensions/:id", "Let a suspended account sign in again") { call, learner in
                try await call.store.write { db in
                    try db.require(.operator, of: learner)
                    let id = try call.request.id(Account.self)
                    guard
                        try db.changes(
                            "UPDATE accounts SET suspended_at = NULL WHERE id = \(id) AND suspended_at IS NOT NULL")
                    else { throw Problem.notFound }
                }
                return Nothing()
            },
        ]
    }
}

extension Transaction {
    /// Nothing of the account's is deleted. Gives its sign-ins, for ``Services/disconnect(_:)``.
    func suspend(_ account: ID<Account>, at now: Instant) throws -> [Learner] {
        guard try !exists("SELECT 1 FROM accounts WHERE id = \(account) AND role = 'operator'") else {
            throw Problem(409, "operator", "The operator's own account cannot be suspended.")
        }
        try run("UPDATE accounts SET suspended_at = COALESCE(suspended_at, \(now)) WHERE id = \(account)")
        // These carry the account's words without its name, so they cannot be hidden by that.
        for subject: ID<Meetup> in try ids(
            """
            SELECT id FROM meetup_series WHERE account_id = \(account) UNION SELECT id FROM meetups WHERE account_id = \(account)
            UNION SELECT group_id FROM group_members WHERE account_id = \(account) AND role = 'leader'
            """)
        {
            try withdrawNotices(about: subject.description)
        }
        return try endSignIns(of: account)
    }

    /// Puts an account that is being deleted out of reach, and frees its username and its address.
    func shutAway(_ account: ID<Account>, at now: Instant) throws {
        try run(
            """
            UPDATE accounts SET suspended_at = \(now), username = id, username_key = id, name = '', words = '',
                email = NULL, password_hash = ''
            WHERE id = \(account)
            """)
        try run("DELETE FROM friendships WHERE account_id = \(account) OR friend_id = \(account)")
        try run("DELETE FROM identities WHERE account_id = \(account)")
        try run("DELETE FROM account_links WHERE account_id = \(account)")
    }

    func isSuspended(_ account: ID<Account>) throws -> Bool {
        try exists("SELECT 1 FROM accounts WHERE id = \(account) AND suspended_at IS NOT NULL")
    }

    func refuseIfSuspended(_ account: ID<Account>) throws {
        guard try !isSuspended(account) else {
            throw Problem(403, "suspended", "This account has been suspended. Ask whoever runs this Swot about it.")
        }
    }
}
