import AccountsArea
import CoursesArea
import SwotCore
import SwotRules
import SwotStore

/// Something that a learner did, as their friends see it. Its words are the server's, but for a stack's title.
struct FeedEntry: Codable {
    enum Kind: String, CaseIterable, Codable, JSONConvertible {
        case lesson, course, challenge, badge, streak, weekWon, stack
    }

    struct Cheers: Codable {
        let count: Int
        let isYours: Bool
    }

    let id: ID<FeedEntry>
    let person: Person
    let isYou: Bool
    let kind: Kind
    /// The id of the badge, course or stack.
    let subject: String
    /// What follows the person's name.
    let text: String
    let at: Instant
    let likes: Cheers
    let congratulations: Cheers
}

extension Transaction {
    func post(_ kind: FeedEntry.Kind, _ text: String, about subject: String, by account: ID<Account>, at time: Instant)
        throws
    {
        try run(
            """
            INSERT INTO feed_entries (account_id, created_at, id, kind, subject, text)
            VALUES (\(account), \(time), \(ID<FeedEntry>.new()), \(kind.rawValue), \(subject), \(text))
            """)
        refreshScreens(of: try friends(of: account) + [account], about: .friends)
    }

    func postToFeed(_ award: Award, of account: ID<Account>, at time: Instant) throws {
        let ids = award.key.pieces(between: "/")
        switch award.reason {
        case .lesson:
            let names = try titles(course: ids[0], lesson: ids.last)
            let lesson = names?.lesson.map { "the lesson “\($0)”" } ?? "a lesson"
            let course = names.map { " in \($0.course)" } ?? ""
            try post(.lesson, "finished \(lesson)\(course).", about: ids[0], by: account, at: time)
        case .course:
            let course = try titles(course: award.key).map { "the course “\($0.course)”" } ?? "a course"
            try post(.course, "finished \(course).", about: award.key, by: account, at: time)
        default: break
        }
    }

    /// Each milestone is told once in a run, even when a late sync joins two runs.
    func postToFeed(_ streak: Streak, of account: ID<Account>, at now: Instant) throws {
        guard let days = streak.milestone, let start = streak.start else { return }
        let told: SQL = """
            SELECT 1 FROM feed_entries
            WHERE account_id = \(account) AND created_at >= \(start) AND kind = 'streak' AND subject = \(String(days))
            """
        guard try !exists(told) else { return }
        try post(.streak, "studied \(days) days in a row.", about: String(days), by: account, at: now)
    }

    func eraseCoursesFromFeed(of account: ID<Account>, before time: Instant) throws {
        try run(
            "DELETE FROM feed_entries WHERE account_id = \(account) AND created_at < \(time) AND kind IN ('lesson', 'course')"
        )
    }

    /// Entries are stored once and gathered on reading, so that removing a friend or opting out hides them at once.
    func feed(for me: Viewer, withOwn: Bool, before place: (time: Int64, id: String), limit: Int) throws
        -> [FeedEntry]
    {
        let viewer = me.id
        return try all(
            """
            SELECT \(fixed: Person.columns), page.id, page.kind, subject, text, page.created_at,
                (SELECT COUNT(*) FROM cheers WHERE entry_id = page.id AND kind = 'like'),
                (SELECT COUNT(*) FROM cheers WHERE entry_id = page.id AND kind = 'like' AND account_id = \(viewer)),
                (SELECT COUNT(*) FROM cheers WHERE entry_id = page.id AND kind = 'congratulations'),
                (SELECT COUNT(*) FROM cheers
                    WHERE entry_id = page.id AND kind = 'congratulations' AND account_id = \(viewer))
            FROM \(fixed: Person.tables) JOIN (
                SELECT * FROM feed_entries WHERE account_id IN (
                    SELECT friend_id FROM \(fixed: Person.tables) JOIN friendships ON friend_id = accounts.id
                    WHERE friendships.account_id = \(viewer) AND COALESCE(is_in_feed, 1) = 1
                        AND \(me.isReached(by: .friendship))
                    UNION ALL SELECT \(withOwn ? viewer.description : "")
                ) AND (created_at, id) < (\(place.time), \(place.id))
                ORDER BY created_at DESC, id DESC LIMIT \(limit)
            ) page ON page.account_id = accounts.id
            ORDER BY page.created_at DESC, page.id DESC
            """
        ) { row in
            let person = try Person(&row)
            return FeedEntry(
                id: try row.next(), person: person, isYou: person.id == viewer,
                kind: try FeedEntry.Kind(json: .string(row.next())), subject: try row.next(), text: try row.next(),
                at: try row.next(), likes: .init(count: try row.next(), isYours: try row.next()),
                congratulations: .init(count: try row.next(), isYours: try row.next()))
        }
    }

    func eraseFromFeed(_ id: ID<Stack>, of owner: ID<Account>) throws {
        if try changes("DELETE FROM feed_entries WHERE account_id = \(owner) AND kind = 'stack' AND subject = \(id)") {
            refreshScreens(of: try friends(of: owner) + [owner], about: .friends)
        }
    }

    func deleteCheers(by fan: ID<Account>, for account: ID<Account>) throws {
        try run(
            "DELETE FROM cheers WHERE account_id = \(fan) AND entry_id IN (SELECT id FROM feed_entries WHERE account_id = \(account))"
        )
    }
}
