import SwotCore
import SwotRules
import SwotStore

extension Transaction {
    /// Any verified address stays in use until this one's link is opened.
    func setUnverifiedEmail(_ email: String?, of account: ID<Account>) throws {
        try run("UPDATE accounts SET unverified_email = \(email) WHERE id = \(account)")
        try voidLinks(.verification, of: account)
    }

    /// Makes a verified address the account's, unless it is another's.
    func give(_ email: String, to account: ID<Account>) throws -> Bool {
        guard try !exists("SELECT 1 FROM accounts WHERE email = \(email) AND id <> \(account)") else { return false }
        try removeEmail(of: account)
        try run("UPDATE accounts SET email = \(email) WHERE id = \(account)")
        return true
    }

    /// Links that went to the old address stop working with it.
    func removeEmail(of account: ID<Account>) throws {
        if let email: String = try value("SELECT email FROM accounts WHERE id = \(account) AND email IS NOT NULL") {
            try noteEnding(.email(email, of: account))
        }
        try run("UPDATE accounts SET email = NULL, unverified_email = NULL WHERE id = \(account)")
        try run("DELETE FROM account_links WHERE account_id = \(account)")
    }
}
