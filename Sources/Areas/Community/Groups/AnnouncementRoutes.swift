import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules

private struct NewAnnouncement: Decodable, RequestBody {
    let text: String
}

extension RateLimits.Rule {
    fileprivate static let announcements = Self(burst: 20, interval: 120, cause: "You have announced a lot just now.")
}

extension API {
    static var announcements: [Endpoint] {
        [
            Endpoint("GET", "groups/:id/announcements", "List a group's announcements, newest first") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    try db.announcements(
                        in: db.membership(of: me, in: call.request.id(Group.self)), for: me, page: page)
                }
            }.paged,

            Endpoint("POST", "groups/:id/announcements", "Tell every member something", takes: NewAnnouncement.self) {
                call, learner in
                let text = try TextLimit("The announcement", longest: 4000).check(call.body.text)
                try call.limits.take([(.announcements, learner.id.description)])
                return try await call.write(as: learner) { db, me in
                    let own = try db.membership(of: me, in: call.request.id(Group.self))
                    try own.requireLeading()
                    return try db.announce(text, in: own.group, by: me)
                }
            }.creating,

            Endpoint("DELETE", "groups/:id/announcements/:announcement", "Delete an announcement") { call, learner in
                try await call.change(as: learner) { db, me in
                    let (group, id) = (try call.request.id(Group.self), try call.request.id(Announcement.self, at: 1))
                    try db.membership(of: me, in: group).requireLeading()
                    try db.delete(id, from: group)
                }
            },
        ]
    }
}
