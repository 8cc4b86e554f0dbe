/// The one thing that a newcomer is offered first, going by their survey.
struct FirstStep: AutoWritable {
    enum Kind: String, CaseIterable, JSONConvertible {
        /// Questions in a subject of the 11+.
        case questions
        case starter
        /// No starter suits them, so they bring or write their own.
        case ownCards
        /// The course that ranks first.
        case course
    }

    let kind: Kind
    /// The subject, or the starter.
    let choice: String
    let reason: String

    init(for survey: Survey, starters: [JSON]) throws(Invalid) {
        switch survey.leads {
        case .practice:
            let likes = survey.interests.map { $0.folded }
            let subject = likes.contains("reading") && !likes.contains("maths") ? "english" : "maths"
            (kind, choice, reason) = (.questions, subject, "")
        case .courses:
            (kind, choice, reason) = (.course, "", "")
        case .cards, nil:
            let best = try Suggestion.ranked(starters, for: survey, finished: []).first ?? .fields([:])
            let why = try best.read("reason", or: "")
            choice = why.isEmpty ? "" : try best.read("starter", or: "")
            (kind, reason) = (why.isEmpty ? .ownCards : .starter, why)
        }
    }
}
