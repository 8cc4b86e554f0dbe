import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct LinkedParent: Codable {
    let parent: Relative
    let madeAccount: Bool
}

private struct NamedParent: Decodable, RequestBody {
    let username: String
    /// The operator's own, since a parent can take over the account.
    let password: String?
}

extension API {
    /// The operator settles who a child's parents are.
    static var familyDisputes: [Endpoint] {
        [
            Endpoint("GET", "operator/accounts/:id/parents", "List a child's parents (operator)") { call, learner in
                try await call.store.read { db in
                    try db.require(.operator, of: learner)
                    return Page(
                        all: try db.parents(of: call.request.id(Account.self), at: call.now).map {
                            LinkedParent(parent: try db.relative($0.parent), madeAccount: $0.madeAccount)
                        })
                }
            },

            Endpoint("POST", "operator/accounts/:id/parents", "Link a parent (operator)", takes: NamedParent.self) {
                call, learner in
                try await call.store.read { try $0.require(.operator, of: learner) }
                try await call.confirm(learner, password: call.body.password)
                return try await call.change(as: learner) { db, me in
                    let child = try db.relative(call.request.id(Account.self)).id
                    guard let parent = try db.account(named: call.body.username, at: me.now) else {
                        throw Invalid(.noSuchAccount, "Nobody has that username.")
                    }
                    _ = try db.unblock(parent, for: child, by: .theirParent)
                    _ = try db.unblock(parent, for: child, by: .themselves)
                    guard try db.reach(from: parent, to: child, at: me.now).allows(.code) else {
                        throw Problem(
                            409, .cannotLink, "One of them is suspended, or the adult has blocked the child.")
                    }
                    if try !db.reach(from: parent, to: child, at: me.now).isFamily {
                        try db.approveLink(from: parent, to: child, proof: nil, at: me.now)
                    }
                }
            },

            Endpoint("DELETE", "operator/accounts/:id/parents/:person", "Unlink a parent (operator)") { call, learner in
                try await call.change(as: learner) { db, me in
                    try db.require(.operator, of: learner)
                    let (child, parent) = (try call.request.id(Account.self), try call.request.id(Account.self, at: 1))
                    try db.dismiss(db.link(from: parent, to: child, at: me.now), at: me.now)
                }
            },
        ]
    }
}
