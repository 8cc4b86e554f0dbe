import SwotCore
import SwotRules
import SwotStore

package struct FriendGained: Happening {
    package let by: ID<Account>
    package let now: Instant
}

/// Two people are friends no more, or one has blocked the other. Whatever they share by that must end.
package struct PeopleParted: Happening {
    let first: ID<Account>
    let second: ID<Account>
    package let now: Instant

    /// The two of them, each way round.
    package var bothWays: [(ID<Account>, ID<Account>)] { [(first, second), (second, first)] }
}

/// Nobody is left to approve what a child has asked for.
package struct SupervisionEnded: Happening {
    package let child: ID<Account>
}

/// Asks whether two people are in one group, class or event, or on their way into one.
package struct MeetingSought: Happening {
    package typealias Answer = Bool
    package let first: ID<Account>
    package let second: ID<Account>
}

/// Asks whether someone leads a group or hosts an event that another is in.
package struct LeadSought: Happening {
    package typealias Answer = Bool
    package let leader: ID<Account>
    package let other: ID<Account>
}

/// Asks for the id of the group that two people are both in, the latest if there are several.
package struct SharedGroupSought: Happening {
    package typealias Answer = String?
    package let first: ID<Account>
    package let second: ID<Account>
}
