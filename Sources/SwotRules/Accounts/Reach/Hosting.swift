/// Who sees an event, with its place and time. Here the sender is its host.
extension Reach {
    /// How the receiver came to know of an event.
    public struct Guest: Sendable {
        /// They are in the event's group, or in the one through which they were invited.
        public var sharesGroup = false
        /// The host leads that group.
        public var isLedByHost = false
        /// They were invited.
        public var isInvited = false
        /// They have said whether they are going.
        public var hasAnswered = false

        /// Someone with no tie to the event.
        public init() {}
    }

    /// Whether the receiver, who leads the event's group, can read, edit and delete it.
    public var letsLeaderManageEvent: Bool { allows(.company) || areAdults }

    /// Whether the receiver sees it.
    public func showsEvent(isPublic: Bool, to guest: Guest) -> Bool {
        if guest.sharesGroup, allows(guest.isLedByHost ? .lead : .company) { return true }
        guard !isPublic || receiver.may(.browse) else { return false }
        if isPublic || guest.hasAnswered, allows(.search) || allows(.friendship) { return true }
        return (guest.isInvited || guest.hasAnswered) && allows(.gathering)
    }
}
