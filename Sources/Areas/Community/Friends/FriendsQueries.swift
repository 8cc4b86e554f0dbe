import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

struct FriendRequests: Codable, Reply {
    /// The oldest that are waiting. More come into view as these are answered.
    static let most = 100

    let received: [Person]
    let sent: [Person]
}

extension Transaction {
    func friendList(of account: ID<Account>, page: PageRequest) throws -> Page<Person> {
        try people(
            """
            SELECT \(fixed: Person.columns), friendships.created_at
            FROM \(fixed: Person.tables) JOIN friendships ON friend_id = accounts.id
            WHERE friendships.account_id = \(account)
                AND (friendships.created_at, friend_id) < (\(page.before), \(page.after.id))
            ORDER BY friendships.created_at DESC, friend_id DESC LIMIT \(page.rowsToFetch)
            """, page: page)
    }

    func friendRequests(of me: Viewer) throws -> FriendRequests {
        let received = try all(
            """
            SELECT \(fixed: Person.columns)
            FROM \(fixed: Person.tables) JOIN friend_requests ON friend_requests.account_id = accounts.id
            WHERE to_id = \(me.id) AND \(me.isReached(by: .code))
            ORDER BY friend_requests.created_at, accounts.id LIMIT \(FriendRequests.most)
            """, Person.init)
        // Holding a child's code earns their name, and no more until they say yes.
        let sent = try all(
            """
            SELECT \(companionOf: me) FROM \(fixed: Person.tables) JOIN friend_requests ON to_id = accounts.id
            WHERE friend_requests.account_id = \(me.id) AND \(me.isReached(by: .code))
            ORDER BY friend_requests.created_at, to_id
            """
        ) { try Companion(&$0).person }
        return FriendRequests(received: received, sent: sent)
    }
}
