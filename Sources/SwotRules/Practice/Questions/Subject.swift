/// The four papers of the 11+.
public enum Subject: String, CaseIterable, JSONConvertible, Sendable {
    case maths, english, verbal, nonverbal

    /// The subject as a pupil knows it.
    public var title: String {
        switch self {
        case .maths: "Maths"
        case .english: "English"
        case .verbal: "Verbal reasoning"
        case .nonverbal: "Non-verbal reasoning"
        }
    }
}
