import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension API {
    static var profiles: [Endpoint] {
        [
            Endpoint("GET", "people/:id", "Read as much of a profile as you may see") { call, learner in
                let id = try call.request.id(Account.self)
                return try await call.readSettled(as: learner) { db, _ in
                    try db.profile(of: id, for: learner.id, at: call.now)
                }
            },

            Endpoint("GET", "people/:id/picture", "Get someone's picture") { call, learner in
                let id = try call.request.id(Account.self)
                let jpeg: [UInt8]? = try await call.read(as: learner) { db, me in
                    _ = try db.visible(id, to: me)
                    return try db.picture(of: id)
                }
                return try FileReply(privateJPEG: jpeg)
            }.asking("v", "Anything. It gives each new picture a new address."),

            Endpoint("GET", "profile", "Read your profile's settings") { call, learner in
                try await call.store.read { try $0.ownProfile(of: learner.id, at: call.now) }
            },

            Endpoint("PUT", "profile", "Change your profile's settings", takes: ProfileSettings.self) { call, learner in
                try await call.store.write { db in
                    try db.save(call.body, for: learner.id, at: call.now)
                    return try db.ownProfile(of: learner.id, at: call.now)
                }
            },

            Endpoint("PUT", "profile/picture", "Set your picture from a JPEG, PNG or WebP", takes: Upload.self) {
                call, learner in
                try call.limits.take([(.pictures, learner.id.description)])
                let jpeg = try await Portrait.make(from: call.body.bytes)
                return try await call.store.write { db in
                    try db.setPicture(jpeg, of: learner.id)
                    return try db.person(learner.id)
                }
            }.taking(upTo: Portrait.mostBytes),

            Endpoint("DELETE", "profile/picture", "Remove your picture") { call, learner in
                try await call.store.write { try $0.setPicture(nil, of: learner.id) }
                return Nothing()
            },
        ]
    }
}
