import SwotCore
import SwotHTTP
import SwotRules

extension API {
    static var blocks: [Endpoint] {
        [
            Endpoint("GET", "blocks", "List the people you have blocked") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    try db.blockList(of: me, page: page)
                }
            }.paged,

            Endpoint("PUT", "blocks/:id", "Block someone, so that neither of you sees the other") { call, learner in
                let id = try call.request.id(Account.self)
                return try await call.change(as: learner) { db, me in
                    guard id != me.id else { throw Invalid(.yourself, "That is you. Choose someone else.") }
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
