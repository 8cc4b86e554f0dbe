import SwotHTTP
import SwotRules
import SwotStore

/// An account as its owner sees it.
struct Account: Codable, Reply {
    let id: ID<Account>
    let username: String
    let name: String
    let birthDate: String
    /// Only ever an address that has been verified.
    let email: String?
    /// An address that is waiting for its link to be opened. It is used for nothing else.
    let unverifiedEmail: String?
    let role: Role
    let hasPassword: Bool
    let timeZone: String
    let isChild: Bool
}

/// What every new account gives, checked.
struct NewDetails: Sendable {
    let username: String
    let name: String
    let born: Day

    init(username: String, name: String, birthDate: String, at now: Instant) throws {
        self.username = try SignUpRules.username(username)
        self.name = try SignUpRules.name.check(name)
        born = try SignUpRules.birthDate(birthDate, today: now.utcDay)
    }
}

extension Transaction {
    func add(_ details: NewDetails, passwordHash: String?, at now: Instant) throws -> ID<Account> {
        guard try account(named: details.username, at: now) == nil else {
            throw Problem(409, "usernameTaken", "Someone already has that username. Try another.")
        }
        let id = ID<Account>.new()
        try run(
            """
            INSERT INTO accounts (id, username, username_key, name, birth_date, password_hash, created_at, words)
            VALUES (\(id), \(details.username), \(details.username.folded), \(details.name),
                \(details.born.description), \(passwordHash ?? ""), \(now), \(Keywords.stored([details.name])))
            """)
        try run("INSERT INTO cursors (account_id, seq) VALUES (\(id), 0)")
        return id
    }

    func account(_ id: ID<Account>, at now: Instant) throws -> Account {
        let account = try first(
            """
            SELECT username, name, birth_date, email, unverified_email, role, LENGTH(password_hash), time_zone
            FROM accounts WHERE id = \(id)
            """
        ) {
            Account(
                id: id, username: try $0.next(), name: try $0.next(), birthDate: try $0.next(), email: try $0.next(),
                unverifiedEmail: try $0.next(), role: Role(rawValue: try $0.next()) ?? .learner,
                hasPassword: try $0.next(), timeZone: try $0.next(), isChild: try ageGroup(of: id, at: now) == .child)
        }
        guard let account else { throw Problem.notFound }
        return account
    }

    /// Finds an account by its username or verified email. Case is ignored, since phones like to capitalise them.
    func account(named typed: String, at now: Instant) throws -> ID<Account>? {
        guard typed.holds("@") else { return try value("SELECT id FROM accounts WHERE username_key = \(typed.folded)") }
        guard let id: ID<Account> = try value("SELECT id FROM accounts WHERE email = \(typed.folded)") else {
            return nil
        }
        // An account can become a child's again when the operator raises the age.
        return try ageGroup(of: id, at: now) == .child ? nil : id
    }

    func passwordHash(of account: ID<Account>) throws -> String? {
        try value("SELECT password_hash FROM accounts WHERE id = \(account) AND password_hash <> ''")
    }
}
