import SwotFormats
import SwotHTTP
import SwotRules
import SwotStore

struct GroupMade: Happening {
    let group: ID<Group>
}

struct MemberJoined: Happening {
    let group: Group
    let account: ID<Account>
    let role: GroupRole
    let now: Instant
}

/// By any way: leaving, being put out, or losing their account.
struct MemberLeft: Happening {
    let group: Group
    let account: ID<Account>
    /// What they were.
    let role: GroupRole
    let now: Instant
}

/// A group is about to be deleted, and still has its members.
struct GroupClosing: Happening {
    let group: ID<Group>
    let now: Instant
}

/// A slice of a deleted group's rows is about to go. Each reaction does what the slice allows of its own clearing up,
/// and says whether none is left.
struct GroupBeingRemoved: Happening {
    typealias Answer = Bool
    let id: String
}

extension Chore.Kind {
    static let group = Self("group") { db, subject, _ in
        let isReady = try db.raise(GroupBeingRemoved(id: subject)).allSatisfy(\.self)
        return try isReady && db.removeSome(of: subject, from: "groups") ? nil : ""
    }
}
