import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    /// Refuses anyone who has neither this role nor the operator's.
    package func require(_ role: Role, of learner: Learner) throws {
        guard try exists("SELECT 1 FROM accounts WHERE id = \(learner.id) AND role IN (\(role.rawValue), 'operator')")
        else {
            throw Problem(
                403, .notAllowed, "Only the \(role == .author ? "operator or an author" : "operator") can do this.")
        }
    }

    /// Gives the secret of a new link, which voids any earlier one, unless there is an operator already.
    package func inviteOperator() throws -> String? {
        guard try !exists("SELECT 1 FROM accounts WHERE role = 'operator'") else { return nil }
        let secret = Secret.new()
        try set(.operatorInvitation, to: Secret.hash(secret))
        return secret
    }

    package func makeOperator(_ learner: Learner, invitation secret: String) throws {
        guard try setting(.operatorInvitation) == Secret.hash(secret) else {
            throw Problem(
                403, .usedInvitation,
                "This link has been used, or a newer one has replaced it. Look for it in the server's output.")
        }
        try set(.operatorInvitation, to: nil)
        try run("UPDATE accounts SET role = 'operator' WHERE id = \(learner.id)")
    }

    /// An account with any other role keeps it.
    package func changeRole(of account: ID<Account>, from old: Role, to new: Role) throws {
        try run("UPDATE accounts SET role = \(new.rawValue) WHERE id = \(account) AND role = \(old.rawValue)")
    }
}
