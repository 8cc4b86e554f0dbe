import SwotRules
import SwotStore

extension API {
    static var friends: [Endpoint] { [] }
}

extension Migration {
    static let friends = Migration("friends") { _ in }
}

extension Changes {
    mutating func noteForFriends(_ event: Event, receivedAt now: Instant) throws {}
    mutating func noteForFriends(_ award: Award, at time: Instant, on day: Day) throws {}
}
