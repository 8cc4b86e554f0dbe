import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// The few stacks that Today offers. None is the learner's own, or one that they follow or have copied by its title.
struct LibraryToday: Codable, Reply {
    struct Suggestion: Codable {
        let stack: SharedStack
        /// The interest that it matches.
        let interest: String
    }

    private static let most = 2
    private static let mostInterests = 10
    /// A friend's stack is news for this many days.
    private static let freshDays = 14

    let fromFriends: [SharedStack]
    private(set) var suggested: [Suggestion] = []

    /// The interests are those of the survey, which the device holds. The profile's are added to them.
    init(_ db: Transaction, for viewer: ID<Account>, interests: [String], at now: Instant) throws {
        func fresh(_ search: LibrarySearch) throws -> [SharedStack] {
            try db.searchLibrary(search, by: viewer, page: PageRequest(after: .init(number: .min), limit: 8), at: now)
                .items.filter { stack in
                    try !stack.isYours && stack.following == nil && stack.cards > 0
                        && !db.exists(
                            "SELECT 1 FROM stacks WHERE account_id = \(viewer) AND deleted = 0 AND title = \(stack.title)"
                        )
                }
        }
        let since = now.adding(seconds: -Self.freshDays * 86_400)
        fromFriends = Array(
            try fresh(LibrarySearch(isFromFriends: true)).filter { $0.sharedAt > since }.prefix(Self.most))

        let own = try db.interests(of: viewer).filter { !interests.map(\.folded).contains($0.folded) }
        var shown = Set(fromFriends.map(\.id))
        for interest in (interests + own).prefix(Self.mostInterests) where suggested.count < Self.most {
            let search = StackSubject(rawValue: interest.folded).map { LibrarySearch(subject: $0) }
            let unseen = try fresh(search ?? LibrarySearch(text: interest)).filter { !shown.contains($0.id) }
            guard let best = unseen.max(by: { $0.followers < $1.followers }) else { continue }
            shown.insert(best.id)
            suggested.append(Suggestion(stack: best, interest: interest))
        }
    }
}
