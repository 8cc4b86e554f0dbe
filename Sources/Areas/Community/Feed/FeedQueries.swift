import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    func setCheer(to isOn: Bool, on entry: ID<FeedEntry>, by fan: ID<Account>, at now: Instant) throws {
        let found: ID<Account>? = try value(
            """
            SELECT friend_id FROM feed_entries JOIN friendships ON friend_id = feed_entries.account_id
            LEFT JOIN profiles ON profiles.account_id = friend_id
            WHERE id = \(entry) AND post_id IS NULL AND friendships.account_id = \(fan) AND COALESCE(is_in_feed, 1) = 1
            """)
        guard let owner = found, let deed = try deeds(of: entry).first else { throw Problem.notFound }
        try require(.friendship, from: viewer(fan, at: now), to: owner)
        let subject = "\(entry)/congratulations"
        if isOn {
            let addition: SQL = """
                INSERT INTO cheers (entry_id, account_id, kind) VALUES (\(entry), \(fan), 'congratulations')
                ON CONFLICT DO NOTHING RETURNING 1
                """
            guard try exists(addition) else { return }
            let notice = Notice(
                kind: .cheer, from: fan, text: "says well done! You \(deed.words)", link: ScreenLink(.feed),
                subject: subject)
            try notify(owner, of: notice, at: now)
        } else {
            try run("DELETE FROM cheers WHERE entry_id = \(entry) AND account_id = \(fan)")
            try withdrawNotice(.cheer, from: fan, about: subject, to: owner)
        }
        refreshScreens(of: [owner, fan], about: .friends)
    }
}
