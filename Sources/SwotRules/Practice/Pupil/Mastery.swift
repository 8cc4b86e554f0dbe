/// How well a topic is known, in the words that pupil, parent and tutor all see.
enum Mastery: String, JSONWritable {
    /// There are too few answers to say.
    case unknown
    case beginning, growing, secure, mastered

    /// `knowing` is the chance of knowing a question of the topic in a mock. One good day is not yet mastery.
    init(knowing: Double, answers: Int, days: Int) {
        switch knowing {
        case _ where answers < Score.fewestTelling: self = .unknown
        case ..<0.45: self = .beginning
        case ..<0.68: self = .growing
        default: self = knowing >= 0.84 && days > 1 ? .mastered : .secure
        }
    }

    var isWeak: Bool { self == .beginning || self == .growing }

    /// How long the plan leaves such a topic before it is due again.
    var daysOfRest: Int {
        switch self {
        case .unknown, .beginning: 3
        case .growing: 5
        case .secure: 12
        case .mastered: 25
        }
    }
}
