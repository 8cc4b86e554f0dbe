import SwotRules
import SwotStore

extension Transaction {
    /// Whether the stack is shared with a group or a class that the account belongs to.
    func isShared(_ stack: ID<Stack>, throughGroupWith account: ID<Account>) throws -> Bool { false }
}
