/// What the rule of ``Reach`` knows of one person.
public struct Party: Sendable {
    /// Something that a person does on their own, and that would bring them to strangers or strangers to them.
    public enum Freedom: Sendable {
        /// Searching for people, Discover, the whole library, and being in a public group or at a public event.
        case browse
        /// A public profile with a city, a stack for everyone, and a course.
        case publish
        /// Making a group or an event public, or staying in a group as it is made so.
        case inviteThePublic
        /// Being a tutor or a parent.
        case lookAfterChildren
        /// Having a parent linked, whose refusals stand.
        case beLookedAfter
    }

    /// By their own word, or that of whoever made the account. Nobody has checked it.
    public let age: AgeGroup
    /// A tutor or a parent made the account, so its username is easy to guess and its name is a real one.
    let isMadeByAnother: Bool
    /// The operator has shut them out.
    public let isSuspended: Bool
    /// A parent has chosen to approve their new friends, groups and classes.
    public let isSupervised: Bool
    /// Their profile is open to whoever can find them.
    public let isPublic: Bool

    /// What a person may not choose is put right here: an adult has no supervisor, and a child no public profile.
    public init(
        _ age: AgeGroup, isMadeByAnother: Bool = false, isSuspended: Bool = false, isSupervised: Bool = false,
        isPublic: Bool = false
    ) {
        (self.age, self.isMadeByAnother, self.isSuspended) = (age, isMadeByAnother, isSuspended)
        self.isSupervised = isSupervised && age != .adult
        self.isPublic = isPublic && age != .child
    }

    /// Whether they are 18 or over.
    public var isAdult: Bool { age == .adult }

    /// Whether anyone at all can come upon them without a code.
    public var canBeFound: Bool { isAdult || age == .teen && !isMadeByAnother }

    /// Whether both are 18 or over, or neither is.
    public func isPeer(of other: Party) -> Bool { isAdult == other.isAdult }

    /// Whether they may do this.
    public func may(_ freedom: Freedom) -> Bool {
        switch freedom {
        case .browse, .publish: age != .child
        case .inviteThePublic: canBeFound && !isSupervised
        case .lookAfterChildren: isAdult
        case .beLookedAfter: !isAdult
        }
    }

    /// Whether they can end a link to a parent. Only whoever made a child's account is beyond doubt.
    public func mayUnlink(parentWhoMadeTheAccount madeIt: Bool) -> Bool { !madeIt || age != .child }

    /// Whether a newly linked parent approves their friends, groups and classes until choosing otherwise.
    public var startsSupervised: Bool { age == .child }
}
