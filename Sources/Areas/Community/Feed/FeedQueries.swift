import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

enum Cheer: String {
    case like, congratulations
}

extension Transaction {
    func set(_ cheer: Cheer, to isOn: Bool, on entry: ID<FeedEntry>, by fan: ID<Account>, at now: Instant)
        throws
    {
        let found: (ID<Account>, String)? = try first(
            """
            SELECT friend_id, text FROM feed_entries JOIN friendships ON friend_id = feed_entries.account_id
            LEFT JOIN profiles ON profiles.account_id = friend_id
            WHERE id = \(entry) AND friendships.account_id = \(fan) AND COALESCE(is_in_feed, 1) = 1
            """
        ) { (try $0.next(), try $0.next()) }
        guard let (owner, deed) = found else { throw Problem.notFound }
        try require(.friendship, from: viewer(fan, at: now), to: owner)
        let (kind, subject) = (cheer.rawValue, "\(entry)/\(cheer.rawValue)")
        if isOn {
            let addition: SQL = """
                INSERT INTO cheers (entry_id, account_id, kind) VALUES (\(entry), \(fan), \(kind))
                ON CONFLICT DO NOTHING RETURNING 1
                """
            guard try exists(addition) else { return }
            let text = (cheer == .like ? "likes that you " : "says well done! You ") + deed
            try notify(
                owner, of: Notice(kind: .cheer, from: fan, text: text, link: "/friends", subject: subject), at: now)
        } else {
            try run("DELETE FROM cheers WHERE entry_id = \(entry) AND account_id = \(fan) AND kind = \(kind)")
            try withdrawNotice(.cheer, from: fan, about: subject, to: owner)
        }
        refreshScreens(of: [owner, fan], about: .friends)
    }
}
