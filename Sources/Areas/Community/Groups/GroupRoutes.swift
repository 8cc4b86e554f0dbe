import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules

extension RateLimits.Rule {
    fileprivate static let newGroups = Self(burst: 10, interval: 600, cause: "You have made many groups just now.")
}

extension API {
    static var groups: [Endpoint] {
        [

            Endpoint("POST", "groups", "Make a group, and lead it", takes: GroupForm.self) { call, learner in
                let tries: [(RateLimits.Rule, String)] = [(.newGroups, learner.id.description)]
                try call.limits.take(tries)
                do {
                    return try await call.write(as: learner) { db, me in
                        let id = try db.addGroup(kind: .group, name: call.body.name, leader: me.id, at: me.now)
                        try db.save(call.body, as: id, by: me)
                        try db.noteNeverPrivate(id)
                        return try db.visible(id, to: me)
                    }
                } catch {
                    call.limits.refund(tries)
                    throw error
                }
            }.creating,

            Endpoint("GET", "groups/:id", "Read as much of a group as you may see") { call, learner in
                try await call.read(as: learner) { try $0.visible(call.request.id(Group.self), to: $1) }
            },

            Endpoint("PUT", "groups/:id", "Edit a group that you lead", takes: GroupForm.self) { call, learner in
                try await call.write(as: learner) { db, me in
                    let id = try call.request.id(Group.self)
                    try db.membership(of: me, in: id, kind: .group).requireLeading()
                    try db.save(call.body, as: id, by: me)
                    return try db.visible(id, to: me)
                }
            },

            Endpoint("DELETE", "groups/:id", "Delete your group, with its events and chat") { call, learner in
                try await call.change(as: learner) { db, me in
                    let own = try db.membership(of: me, in: call.request.id(Group.self), kind: .group)
                    try own.requireTheLead()
                    try db.close(own.group, by: me.id, at: me.now)
                }
            },
        ]
    }

    static var groupPictures: [Endpoint] {
        [
            Endpoint("GET", "groups/:id/picture", "Get a group's picture") { call, learner in
                try await call.read(as: learner) { db, me in
                    let id = try db.visible(call.request.id(Group.self), to: me).id
                    return try FileReply(
                        privateJPEG: db.picture(of: id))
                }
            }.asking("v", "Anything. It gives each new picture a new address."),

            Endpoint("PUT", "groups/:id/picture", "Set a group's picture", takes: Upload.self) { call, learner in
                let id = try call.request.id(Group.self)
                try await call.read(as: learner) { try $0.membership(of: $1, in: id).requireLeading() }
                try call.limits.take([(.pictures, learner.id.description)])
                let jpeg = try await Portrait.make(from: call.body.bytes)
                return try await call.change(as: learner) { try $0.setPicture(jpeg, ofGroup: id, by: $1) }
            }.taking(upTo: Portrait.mostBytes),

            Endpoint("DELETE", "groups/:id/picture", "Remove a group's picture") { call, learner in
                try await call.change(as: learner) {
                    try $0.setPicture(nil, ofGroup: call.request.id(Group.self), by: $1)
                }
            },
        ]
    }
}
