/// How much of one learner another may see. Every route that names a person starts here.
public enum Sight: Sendable {
    /// To the viewer, there is no such person.
    case nothing
    case nameAndPicture
    case everything

    /// What stands between the viewer and the person, from the viewer's side.
    public enum Tie: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case stranger, you, friend
        /// The viewer has asked to be friends.
        case asked
        /// The person has asked the viewer.
        case asking
        /// Either has blocked the other.
        case blocked
    }

    /// What a viewer of one age may see of a person of another.
    public init(of person: AgeGroup, isPublic: Bool, by viewer: AgeGroup, tie: Tie) {
        let canMeet = viewer != .child && (person == .adult || person == .teen && viewer == .teen)
        switch tie {
        case .you, .friend: self = .everything
        case .blocked: self = .nothing
        case .stranger, .asked, .asking:
            self = canMeet && isPublic ? .everything : canMeet || tie == .asking ? .nameAndPicture : .nothing
        }
    }
}
