import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

struct Suspension: Codable {
    let id: ID<Account>
    let name: String
    let username: String
    let since: Instant
}

extension Transaction {
    /// Nothing of the account's is deleted. Gives its sign-ins, for ``Services/disconnect(_:)``.
    package func suspend(_ account: ID<Account>, at now: Instant) throws -> [Learner] {
        guard try !exists("SELECT 1 FROM accounts WHERE id = \(account) AND role = 'operator'") else {
            throw Problem(409, .operator, "The operator's own account cannot be suspended.")
        }
        try run("UPDATE accounts SET suspended_at = COALESCE(suspended_at, \(now)) WHERE id = \(account)")
        try raise(AccountSuspended(account: account))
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
        try run("DELETE FROM account_links WHERE account_id = \(account)")
    }

    package func isSuspended(_ account: ID<Account>) throws -> Bool {
        try exists("SELECT 1 FROM accounts WHERE id = \(account) AND suspended_at IS NOT NULL")
    }

    func refuseIfSuspended(_ account: ID<Account>) throws {
        guard try !isSuspended(account) else {
            throw Problem(403, .suspended, "This account has been suspended. Ask whoever runs this Swot about it.")
        }
    }

    /// Says whether there was one.
    func liftSuspension(of account: ID<Account>) throws -> Bool {
        try changes("UPDATE accounts SET suspended_at = NULL WHERE id = \(account) AND suspended_at IS NOT NULL")
    }

    func suspensions(page: PageRequest) throws -> [Suspension] {
        try all(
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
}

/// Notices that carry the account's words without its name cannot be hidden by that, and must be taken back.
package struct AccountSuspended: Happening {
    package let account: ID<Account>
}
