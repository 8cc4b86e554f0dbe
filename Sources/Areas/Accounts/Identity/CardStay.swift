import SwotCore
import SwotRules
import SwotStore

extension Transaction {
    /// How long a new sign-in lasts. A class card is used on a school's computer, unless its pupil says otherwise.
    func stay(of account: ID<Account>, staying: Bool?, shared: Bool?) throws -> Stay {
        guard staying != true, shared == nil, try exists("SELECT 1 FROM made_accounts WHERE account_id = \(account)")
        else { return Stay(staying: staying, shared: shared) }
        return .shared
    }
}
