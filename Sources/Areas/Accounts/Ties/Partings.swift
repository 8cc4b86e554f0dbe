import SwotCore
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

extension Transaction {
    /// For both of two people, before their ties are cut.
    func noteParting(_ first: ID<Account>, _ second: ID<Account>, at now: Instant) throws {
        let group = try raise(SharedGroupSought(first: first, second: second)).first ?? nil
        for (one, other) in [(first, second), (second, first)] {
            try noteParting(of: one, from: other, in: group, at: now)
        }
    }

    package func noteParting(of person: ID<Account>, from account: ID<Account>, in group: String?, at now: Instant)
        throws
    {
        try run(
            """
            INSERT INTO partings (id, account_id, person_id, group_id, was_friend, created_at)
            VALUES (\(ID<Parting>.new()), \(account), \(person), \(group), \(areFriends(account, person)), \(now))
            ON CONFLICT (account_id, person_id) DO UPDATE SET group_id = COALESCE(excluded.group_id, partings.group_id),
                was_friend = partings.was_friend | excluded.was_friend, created_at = excluded.created_at
            """)
    }

    func deleteOldPartings(at now: Instant) throws {
        try run("DELETE FROM partings WHERE created_at <= \(now.adding(seconds: -Parting.days * 86_400))")
    }

    func partings(of account: ID<Account>, page: PageRequest) throws -> [Parting] {
        try all(
            """
            SELECT id, was_friend, created_at FROM partings
            WHERE account_id = \(account) AND (created_at, id) < (\(page.before), \(page.after.id))
                AND person_id NOT IN (SELECT friend_id FROM friendships WHERE account_id = \(account))
            ORDER BY created_at DESC, id DESC LIMIT \(page.rowsToFetch)
            """
        ) { Parting(id: try $0.next(), wasFriend: try $0.next(), at: try $0.next()) }
    }
}
