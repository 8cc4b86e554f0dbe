import SwotHTTP
import SwotRules
import SwotStore

/// An account as its owner sees it.
struct Account: Codable, Reply {
    let id: ID<Account>
    let username: String
    let name: String
    let birthDate: String
    let email: String?
    var role = Role.learner
}

extension Transaction {
    func add(_ account: Account, passwordHash: String, at now: Instant) throws {
        guard try credentials(of: account.username) == nil else {
            throw Problem(409, "usernameTaken", "Someone already has that username. Try another.")
        }
        try run(
            """
            INSERT INTO accounts (id, username, username_key, name, birth_date, email, password_hash, created_at)
            VALUES (\(account.id), \(account.username), \(account.username.folded), \(account.name),
                \(account.birthDate), \(account.email), \(passwordHash), \(now))
            """)
        try run("INSERT INTO cursors (account_id, seq) VALUES (\(account.id), 0)")
    }

    func account(_ id: ID<Account>) throws -> Account {
        let account = try first("SELECT username, name, birth_date, email, role FROM accounts WHERE id = \(id)") {
            Account(
                id: id, username: try $0.next(), name: try $0.next(), birthDate: try $0.next(), email: try $0.next(),
                role: Role(rawValue: try $0.next()) ?? .learner)
        }
        guard let account else { throw Problem.notFound }
        return account
    }

    /// Usernames match whatever their case, since phones like to capitalise them.
    func credentials(of username: String) throws -> (id: ID<Account>, passwordHash: String)? {
        try first("SELECT id, password_hash FROM accounts WHERE username_key = \(username.folded)") {
            (try $0.next(), try $0.next())
        }
    }
}
