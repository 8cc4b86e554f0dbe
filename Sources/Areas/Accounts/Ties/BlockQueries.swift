import SwotCore
import SwotRules
import SwotStore

extension Transaction {
    func hasBlocked(_ other: ID<Account>, as me: Viewer) throws -> Bool {
        try exists("SELECT 1 FROM blocks WHERE account_id = \(me.id) AND blocked_id = \(other) AND is_own = 1")
    }

    /// Those whom a parent has refused for this child, by the names that they had then.
    package func refused(for child: ID<Account>) throws -> [(id: ID<Account>, name: String)] {
        try all("SELECT blocked_id, name FROM blocks WHERE account_id = \(child) AND by_parent = 1 ORDER BY created_at")
        { (try $0.next(), try $0.next()) }
    }

    /// Whether any screen shows their name. Anyone whom one does can be blocked, even if their profile is closed.
    package func isShown(_ other: ID<Account>, to me: Viewer) throws -> Bool {
        let reach = try reach(from: other, to: me)
        if reach.allows(.name) { return true }
        let leads = try raise(LeadSought(leader: me.id, other: other)).contains(true)
        return try !reach.areKeptApart && reach.allows(leads ? .roster : .lead) && haveMet(me.id, other)
    }

    func blockList(of me: Viewer, page: PageRequest) throws -> Page<Person> {
        // From the age of 18, a parent's refusals are one's own to lift.
        try people(
            """
            SELECT blocked_id, name, NULL, created_at FROM blocks
            WHERE account_id = \(me.id) AND (is_own = 1 OR 0 = \(me.may(.beLookedAfter)))
                AND (created_at, blocked_id) < (\(page.before), \(page.after.id))
            ORDER BY created_at DESC, blocked_id DESC LIMIT \(page.rowsToFetch)
            """, page: page)
    }
}
