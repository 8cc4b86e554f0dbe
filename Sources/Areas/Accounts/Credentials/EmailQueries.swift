import SwotCore
import SwotRules
import SwotStore

extension Transaction {
    func propose(_ email: String?, for account: ID<Account>, sending: Bool, at now: Instant) throws {
        try setUnverifiedEmail(email, of: account)
        if sending { try queue(.verification, to: account, at: now) }
    }
}
