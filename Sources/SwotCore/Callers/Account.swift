import SwotFormats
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

/// What an account may do beyond studying. An author adds courses, and the operator runs the server.
enum Role: String, CaseIterable, Codable, JSONConvertible, Sendable {
    case learner, author, `operator`
}

/// Who is asking.
struct Learner: Sendable {
    let id: ID<Account>
    let tokenHash: String
}
