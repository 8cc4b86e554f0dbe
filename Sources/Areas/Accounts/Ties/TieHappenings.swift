import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

struct FriendGained: Happening {
    let by: ID<Account>
    let now: Instant
}

/// Two people are friends no more, or one has blocked the other. Whatever they share by that must end.
struct PeopleParted: Happening {
    let first: ID<Account>
    let second: ID<Account>
    let now: Instant

    /// The two of them, each way round.
    var bothWays: [(ID<Account>, ID<Account>)] { [(first, second), (second, first)] }
}

/// Nobody is left to approve what a child has asked for.
struct SupervisionEnded: Happening {
    let child: ID<Account>
}

/// Asks whether two people are in one group, class or event, or on their way into one.
struct MeetingSought: Happening {
    typealias Answer = Bool
    let first: ID<Account>
    let second: ID<Account>
}

/// Asks whether someone leads a group or hosts an event that another is in.
struct LeadSought: Happening {
    typealias Answer = Bool
    let leader: ID<Account>
    let other: ID<Account>
}

/// Asks for the id of the group that two people are both in, the latest if there are several.
struct SharedGroupSought: Happening {
    typealias Answer = String?
    let first: ID<Account>
    let second: ID<Account>
}
