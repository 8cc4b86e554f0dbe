/// Who may open a stack, besides its owner and the groups that it is shared with.
public enum Audience: String, CaseIterable, Codable, JSONConvertible, Sendable {
    case `private`, friends, `public`

    /// The audiences from which this person may choose. A child's work never goes beyond their friends.
    public static func choices(for owner: Party) -> [Audience] {
        owner.may(.publish) ? allCases : [.private, .friends]
    }

    /// Whether it includes the receiver, for a stack of the sender's.
    public func includes(_ reach: Reach) -> Bool {
        switch self {
        case .private: reach.tie == .you
        // An account can become a child's again when the operator raises the age.
        case .public where reach.sender.may(.publish): reach.allows(.published)
        case .friends, .public: reach.allows(.friendship)
        }
    }
}
