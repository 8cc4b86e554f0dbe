import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules

private struct ChosenAnswer: Decodable, RequestBody {
    let answer: GuestAnswer
}

private struct Invitees: Decodable, RequestBody {
    let friends: [ID<Account>]?
    let group: ID<Group>?
}

extension API {
    static var meetupGuests: [Endpoint] {
        [
            Endpoint("PUT", "meetups/:id/answer", "Answer going, maybe or no", takes: ChosenAnswer.self) {
                call, learner in
                try await call.write(as: learner) { db, me in
                    let id = try call.request.id(Meetup.self)
                    try db.answer(call.body.answer, to: db.access(to: id, for: me), as: me)
                    return try db.view(of: db.access(to: id, for: me), for: me)
                }
            },

            Endpoint("GET", "meetups/:id/guests", "List the guests whom you may see, those going first") {
                call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    try db.guestList(db.access(to: call.request.id(Meetup.self), for: me), for: me, page: page)
                }
            }.paged,

            Endpoint("DELETE", "meetups/:id/guests/:person", "Take a guest off your event for good") { call, learner in
                try await call.change(as: learner) { db, me in
                    let access = try db.access(to: call.request.id(Meetup.self), for: me)
                    try access.requireManaging()
                    try db.turnAway(call.request.id(Account.self, at: 1), from: access.meetup, at: me.now)
                }
            },

            Endpoint("GET", "meetups/:id/invitations", "See which of your friends and groups are invited") {
                call, learner in
                try await call.read(as: learner) { db, me in
                    try db.invited(to: db.inviting(to: call.request.id(Meetup.self), as: me).meetup, by: me)
                }
            },

            Endpoint("POST", "meetups/:id/invitations", "Invite friends or a group", takes: Invitees.self) {
                call, learner in
                let friends = Set(call.body.friends ?? [])
                guard friends.count <= ProfileRules.mostFriends else {
                    throw Invalid(.tooManyFriends, "Invite up to \(ProfileRules.mostFriends) friends at a time.")
                }
                try call.limits.take([(.groupInvitations, learner.id.description)])
                return try await call.write(as: learner) { db, me in
                    let access = try db.inviting(to: call.request.id(Meetup.self), as: me)
                    for friend in friends { try db.invite(friend: friend, to: access.meetup, by: me) }
                    if let group = call.body.group { try db.invite(group: group, to: access, by: me) }
                    return try db.invited(to: access.meetup, by: me)
                }
            }.taking(upTo: 64 << 10),
        ]
    }
}
