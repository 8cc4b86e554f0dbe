import SwotHTTP
import SwotRules

/// An account as its owner sees it.
package struct Account: Codable, Reply {
    package let id: ID<Account>
    package let username: String
    package let name: String
    package let birthDate: String
    /// Only ever an address that has been verified.
    package let email: String?
    /// An address that is waiting for its link to be opened. It is used for nothing else.
    package let unverifiedEmail: String?
    package let role: Role
    package let hasPassword: Bool
    package let timeZone: String
    package let isChild: Bool

    package init(
        id: ID<Account>, username: String, name: String, birthDate: String, email: String?, unverifiedEmail: String?,
        role: Role, hasPassword: Bool, timeZone: String, isChild: Bool
    ) {
        self.id = id
        self.username = username
        self.name = name
        self.birthDate = birthDate
        self.email = email
        self.unverifiedEmail = unverifiedEmail
        self.role = role
        self.hasPassword = hasPassword
        self.timeZone = timeZone
        self.isChild = isChild
    }
}

/// What an account may do beyond studying. An author adds courses, and the operator runs the server.
package enum Role: String, CaseIterable, Codable, JSONConvertible, Sendable {
    case learner, author, `operator`
}

/// Who is asking.
package struct Learner: Sendable {
    package let id: ID<Account>
    package let tokenHash: String

    package init(id: ID<Account>, tokenHash: String) {
        self.id = id
        self.tokenHash = tokenHash
    }
}
