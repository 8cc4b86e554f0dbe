import SwotHTTP
import SwotRules
import SwotStore

/// Someone who has gone from a learner's lists, and can still be reported. It says neither who, nor who ended it.
struct Parting: Codable {
    static let days = 90

    /// Report it as a person's.
    let id: ID<Parting>
    let wasFriend: Bool
    let at: Instant
}

extension API {
    static var partings: [Endpoint] {
        [
            Endpoint("GET", "partings", "List, without names, who has lately gone from your lists") { call, learner in
                let page = try PageRequest(call.request)
                let found = try await call.store.read {
                    try $0.all(
                        """
                        SELECT id, was_friend, created_at FROM partings
                        WHERE account_id = \(learner.id) AND (created_at, id) < (\(page.before), \(page.after.id))
                            AND person_id NOT IN (SELECT friend_id FROM friendships WHERE account_id = \(learner.id))
                        ORDER BY created_at DESC, id DESC LIMIT \(page.rowsToFetch)
                        """
                    ) { Parting(id: try $0.next(), wasFriend: try $0.next(), at: try $0.next()) }
                }
                return Page(found.map { ($0, .init(number: $0.at.milliseconds, id: "\($0.id)")) }, for: page)
            }.paged
        ]
    }
}

extension Transaction {
    /// For both of two people, before their ties are cut.
    func noteParting(_ first: ID<Account>, _ second: ID<Account>, at now: Instant) throws {
        let group: ID<Group>? = try value(
            """
            SELECT group_id FROM group_members WHERE account_id = \(first)
                AND group_id IN (SELECT group_id FROM group_members WHERE account_id = \(second))
            ORDER BY joined_at DESC LIMIT 1
            """)
        for (one, other) in [(first, second), (second, first)] {
            try noteParting(of: one, from: other, in: group, at: now)
        }
    }

    func noteParting(of person: ID<Account>, from account: ID<Account>, in group: ID<Group>?, at now: Instant) throws {
        try run(
            """
            INSERT INTO partings (id, account_id, person_id, group_id, was_friend, created_at)
            VALUES (\(ID<Parting>.new()), \(account), \(person), \(group), \(areFriends(account, person)), \(now))
            ON CONFLICT (account_id, person_id) DO UPDATE SET group_id = COALESCE(excluded.group_id, partings.group_id),
                was_friend = partings.was_friend | excluded.was_friend, created_at = excluded.created_at
            """)
    }
}
