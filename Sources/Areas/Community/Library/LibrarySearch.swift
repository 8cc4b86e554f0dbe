import AccountsArea
import SwotCore
import SwotRules
import SwotStore

/// What a learner is looking for in the library. Every part that is given must hold.
package struct LibrarySearch: Sendable {
    private static let mostWords = 8

    package var text = ""
    var subject: StackSubject?
    var creator: ID<Account>?
    var isFromFriends = false
    var isFavourite = false

    package init(
        text: String = "", subject: StackSubject? = nil, creator: ID<Account>? = nil, isFromFriends: Bool = false,
        isFavourite: Bool = false
    ) {
        self.text = text
        self.subject = subject
        self.creator = creator
        self.isFromFriends = isFromFriends
        self.isFavourite = isFavourite
    }

    /// A word of three bytes or more, which one Chinese character is, also matches the words that start with it.
    fileprivate func hasWords(inTitle: Bool) -> SQL {
        SearchWords.wanted(by: text).prefix(Self.mostWords).reduce("1 = 1") { condition, word in
            let bytes = Array(word.utf8)
            return """
                \(condition) AND shares.stack_id IN (SELECT stack_id FROM shared_words
                    WHERE word >= \(bytes) AND word <= \(bytes.count < 3 ? bytes : bytes + [255]) AND is_in_title >= \(inTitle))
                """
        }
    }
}

extension Transaction {
    /// Stacks whose titles or tags match come before those whose cards do, and then the newest come first.
    ///
    /// A child finds only their own and their friends' stacks, and those that they have made favourites.
    package func searchLibrary(_ search: LibrarySearch, by viewer: ID<Account>, page: PageRequest, at now: Instant)
        throws
        -> Page<SharedStack>
    {
        guard search.text.trimmed.isEmpty || !SearchWords.wanted(by: search.text).isEmpty else { return Page(all: []) }
        let friends: SQL = "shares.account_id IN (SELECT friend_id FROM friendships WHERE account_id = \(viewer))"
        let favourites: SQL = "shares.stack_id IN (SELECT stack_id FROM favourites WHERE account_id = \(viewer))"
        let mayBrowse = try party(viewer, at: now).may(.browse)
        var wanted: SQL = """
            \(search.hasWords(inTitle: false)) AND (\(favourites) OR audience <> 'private' AND (
                \(fixed: mayBrowse ? "audience = 'public' OR" : "") shares.account_id = \(viewer) OR \(friends)))
            """
        if let subject = search.subject { wanted = "\(wanted) AND subject = \(subject.rawValue)" }
        if let creator = search.creator { wanted = "\(wanted) AND shares.account_id = \(creator)" }
        if search.isFromFriends { wanted = "\(wanted) AND \(friends)" }
        if search.isFavourite { wanted = "\(wanted) AND \(favourites)" }
        // Adding 2^50 milliseconds lifts a match in the title above every other.
        let rank: SQL =
            search.text.trimmed.isEmpty
            ? "shared_at" : "shared_at + CASE WHEN \(search.hasWords(inTitle: true)) THEN 1125899906842624 ELSE 0 END"

        var (rows, place): ([(item: SharedStack, place: PageRequest.Place)], _) = ([], (page.before, page.after.id))
        // Pages are cut after the check, so that not even a cursor names a stack that is hidden.
        while true {
            let found: [(rank: Int64, id: ID<Stack>)] = try all(
                """
                SELECT rank, stack_id FROM (SELECT \(rank) AS rank, stack_id FROM shares WHERE \(wanted)) found
                WHERE (rank, stack_id) < (\(place.0), \(place.1)) ORDER BY rank DESC, stack_id DESC LIMIT \(page.rowsToFetch)
                """
            ) { (try $0.next(), try $0.next()) }
            for (rank, id) in found where rows.count < page.rowsToFetch {
                guard let share = try share(id), try isOpen(share, to: viewer, at: now) else { continue }
                let stack = try describe(share, to: viewer, at: now)
                if search.creator != nil, stack.creator == nil { return Page(all: []) }
                rows.append((stack, .init(number: rank, id: id.description)))
            }
            guard rows.count < page.rowsToFetch, found.count == page.rowsToFetch, let last = found.last else {
                return Page(rows, for: page)
            }
            place = (last.rank, last.id.description)
        }
    }
}
