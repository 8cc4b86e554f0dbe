/// What a profile may say.
public enum ProfileRules {
    /// The most interests on one profile.
    static let mostInterests = 10
    /// The most friends of one learner, which bounds the work of a feed or a leaderboard.
    public static let mostFriends = 300

    /// The interests without blanks or repeats.
    public static func interests(_ typed: [String]) throws(Invalid) -> [String] {
        var kept: [String] = []
        for text in typed {
            let interest = try TextLimit("An interest", longest: 30, isOptional: true).check(text)
            if !interest.isEmpty, !kept.contains(where: { $0.folded == interest.folded }) { kept.append(interest) }
            guard kept.count <= mostInterests else {
                throw Invalid(.tooManyInterests, "Choose up to \(mostInterests) interests.")
            }
        }
        return kept
    }

    /// A profile's interests once the survey's have changed. What the survey did not touch stays, as far as there is room.
    public static func interests(_ current: [String], whenSurveyed before: [String], became after: [String]) -> [String]
    {
        func has(_ list: [String], _ interest: String) -> Bool { list.contains { $0.folded == interest.folded } }
        let kept = current.filter { has(after, $0) || !has(before, $0) }
        return after.filter { !has(before, $0) }.reduce(kept) { (try? interests($0 + [$1])) ?? $0 }
    }

    /// The city, which may be empty.
    public static func city(_ typed: String) throws(Invalid) -> String {
        try TextLimit("The city", longest: 60, isOptional: true).check(typed)
    }
}
