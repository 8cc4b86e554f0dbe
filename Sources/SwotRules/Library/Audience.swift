/// Who may open a stack, besides its owner and the groups that it is shared with.
public enum Audience: String, CaseIterable, Codable, JSONConvertible, Sendable {
    case `private`, friends, `public`

    /// The audiences from which someone of this age may choose. A child's work never goes beyond their friends.
    public static func choices(at age: AgeGroup) -> [Audience] { age == .child ? [.private, .friends] : allCases }

    /// Whether it includes someone who stands to the owner in this way. A visitor with no account is a stranger.
    public func includes(_ tie: Sight.Tie) -> Bool {
        switch tie {
        case .you: true
        case .blocked: false
        case .friend: self != .private
        case .stranger, .asked, .asking: self == .public
        }
    }
}
