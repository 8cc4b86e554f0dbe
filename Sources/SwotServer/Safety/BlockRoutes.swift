import SwotHTTP
import SwotRules
import SwotStore

extension API {
    static var blocks: [Endpoint] {
        [
            Endpoint("GET", "blocks", "List the people you have blocked") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    // From the age of 18, a parent's refusals are one's own to lift.
                    try db.people(
                        """
                        SELECT blocked_id, name, NULL, created_at FROM blocks
                        WHERE account_id = \(me.id) AND (is_own = 1 OR 0 = \(me.may(.beLookedAfter)))
                            AND (created_at, blocked_id) < (\(page.before), \(page.after.id))
                        ORDER BY created_at DESC, blocked_id DESC LIMIT \(page.rowsToFetch)
                        """, page: page)
                }
            }.paged,

            Endpoint("PUT", "blocks/:id", "Block someone, so that neither of you sees the other") { call, learner in
                let id = try call.request.id(Account.self)
                return try await call.change(as: learner) { db, me in
                    guard id != me.id else { throw Invalid("yourself", "That is you. Choose someone else.") }
                    guard try !db.hasBlocked(id, as: me) else { return }
                    guard try db.isShown(id, to: me) else { throw Problem.notFound }
                    try db.unlinkOnBlocking(id, as: me)
                    try db.block(id, for: me.id, by: .themselves, at: me.now)
                }
            },

            Endpoint("DELETE", "blocks/:id", "Unblock someone") { call, learner in
                let id = try call.request.id(Account.self)
                return try await call.change(as: learner) { db, me in
                    let wasOwn = try db.unblock(id, for: me.id, by: .themselves)
                    let wasParents = try !me.may(.beLookedAfter) && db.unblock(id, for: me.id, by: .theirParent)
                    guard wasOwn || wasParents else { throw Problem.notFound }
                }
            },
        ]
    }
}

extension Transaction {
    func hasBlocked(_ other: ID<Account>, as me: Onlooker) throws -> Bool {
        try exists("SELECT 1 FROM blocks WHERE account_id = \(me.id) AND blocked_id = \(other) AND is_own = 1")
    }

    /// Those whom a parent has refused for this child, by the names that they had then.
    func refused(for child: ID<Account>) throws -> [(id: ID<Account>, name: String)] {
        try all("SELECT blocked_id, name FROM blocks WHERE account_id = \(child) AND by_parent = 1 ORDER BY created_at")
        { (try $0.next(), try $0.next()) }
    }

    /// Whether any screen shows their name. Anyone whom one does can be blocked, even if their profile is closed.
    func isShown(_ other: ID<Account>, to me: Onlooker) throws -> Bool {
        let reach = try reach(from: other, to: me)
        if reach.allows(.name) { return true }
        let leads = try exists(
            """
            SELECT 1 FROM group_members WHERE account_id = \(me.id) AND role <> 'member'
                AND group_id IN (SELECT group_id FROM group_members WHERE account_id = \(other)
                    UNION ALL SELECT group_id FROM group_outsiders WHERE account_id = \(other))
            UNION ALL SELECT 1 FROM meetups WHERE account_id = \(me.id) AND id IN (\(plans(of: other)))
            """)
        return try !reach.areKeptApart && reach.allows(leads ? .roster : .lead) && haveMet(me.id, other)
    }
}
