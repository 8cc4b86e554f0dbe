import AccountsArea
import SwotCore
import SwotHTTP
import SwotStore

struct Site: Codable, Reply {
    /// Whoever runs this server, as the start screen names them.
    let name: String
    /// The address of their logo.
    let logo: String?
    /// The age from which an account is not a child's.
    let fullAccountAge: Int?
    let isInviteOnly: Bool?
    /// The age from which people may sign themselves up.
    let minimumAge: Int?
    /// The usual room for one account's pictures and sounds.
    let quotaMegabytes: Int?
}

extension Transaction {
    func site() throws -> Site {
        Site(
            name: try setting(.siteName) ?? "", logo: try logoAddress(), fullAccountAge: try fullAccountAge(),
            isInviteOnly: try isInviteOnly(),
            minimumAge: try minimumAge(), quotaMegabytes: try usualQuotaMegabytes())
    }
}
