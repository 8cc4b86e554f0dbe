import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    /// A parent's no. It keeps the two apart as a block does, and only a parent can lift it. Another parent is not refused.
    package func refuse(_ person: ID<Account>, for link: FamilyLink, at now: Instant) throws {
        guard try !reach(from: person, to: link.child, at: now).isFamily else {
            return try part(link.child, from: person, at: now)
        }
        try block(person, for: link.child, by: .theirParent, at: now)
        try noteRefuser(link.parent, of: person, for: link.child)
    }

    /// A parent cannot undo the no of one who was linked before them.
    package func liftRefusal(of person: ID<Account>, by link: FamilyLink, at now: Instant) throws {
        let earlier = try parents(of: link.child, at: now).map(\.parent).prefix { $0 != link.parent }
        let refuser = try refuser(of: person, for: link.child)
        guard try unblock(person, for: link.child, by: .theirParent) else { throw Problem.notFound }
        guard earlier.isEmpty || refuser.map(earlier.contains) == false else {
            throw Problem(403, .notAllowed, "A parent who was linked before you refused them. Ask that parent.")
        }
    }

    /// Unlinks a parent against their will, and keeps them from the child, whose password they may know.
    package func dismiss(_ link: FamilyLink, at now: Instant) throws {
        try block(link.parent, for: link.child, by: .theirParent, at: now)
        try tellOfUnlinking(link.parent, at: now)
    }
}
