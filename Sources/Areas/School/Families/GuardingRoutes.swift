import AccountsArea
import CommunityArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct FormerFriend: Decodable, RequestBody {
    let friend: ID<Account>
}

extension API {
    /// What a parent can end for their child.
    static var guarding: [Endpoint] {
        [
            Endpoint(
                "POST", "family/children/:id/unfriend", "End your child's friendship, and keep the two apart",
                takes: FormerFriend.self
            ) { call, learner in
                try await call.changeChild(of: learner) { db, link in
                    guard try db.areFriends(link.child, call.body.friend) else { throw Problem.notFound }
                    try db.refuse(call.body.friend, for: link, at: call.now)
                    try db.tellChild(link, "has removed one of your friends.", about: "friend", at: call.now)
                }
            },

            Endpoint(
                "PUT", "family/children/:id/refusals/:person", "Keep someone whom your child has met away from them"
            ) {
                call, learner in
                try await call.changeChild(of: learner) { db, link in
                    let (person, child) = (
                        try call.request.id(Account.self, at: 1), try db.viewer(link.child, at: call.now)
                    )
                    guard person != child.id, try db.isShown(person, to: child),
                        try !db.reach(from: person, to: child).isFamily
                    else { throw Problem.notFound }
                    try db.refuse(person, for: link, at: call.now)
                    try db.tellChild(link, "has said no to someone whom you met here.", about: "friend", at: call.now)
                }
            },

            Endpoint("DELETE", "family/children/:id/refusals/:person", "Let someone whom you refused ask again") {
                call, learner in
                try await call.changeChild(of: learner) { db, link in
                    try db.liftRefusal(of: call.request.id(Account.self, at: 1), by: link, at: call.now)
                }
            },

            Endpoint("DELETE", "family/children/:id/groups/:group", "Take your child out of a group or a class") {
                call, learner in
                try await call.changeChild(of: learner) { db, link in
                    let group = try db.group(call.request.id(Group.self, at: 1))
                    guard try db.role(of: link.child, in: group.id) != nil else { throw Problem.notFound }
                    try db.withholdConsent(of: link.child, toJoin: group.id, at: call.now)
                    try db.tellChild(
                        link, "has taken you out of \(group.noun).", about: "group", at: call.now)
                }
            },

            Endpoint(
                "DELETE", "family/children/:id/meetups/:meetup", "Take your child off an event, or delete their own"
            ) {
                call, learner in
                try await call.changeChild(of: learner) { db, link in
                    let child = try db.viewer(link.child, at: call.now)
                    let access = try db.access(to: call.request.id(Meetup.self, at: 1), for: child)
                    if access.isHost {
                        try db.deleteSeries(access.meetup.series, by: child.id, at: call.now)
                    } else {
                        try db.takeOff(child.id, from: access.meetup, at: call.now)
                    }
                    try db.tellChild(link, "has said no to an event.", about: "event", at: call.now)
                }
            },

            Endpoint("DELETE", "family/children/:id/parents/:person", "Unlink a parent who was linked after you") {
                call, learner in
                try await call.changeChild(of: learner) { db, link in
                    let other = try db.link(from: call.request.id(Account.self, at: 1), to: link.child, at: call.now)
                    let later = try db.parents(of: link.child, at: call.now).drop { $0.parent != link.parent }
                        .dropFirst()
                    guard later.contains(where: { $0.parent == other.parent }) else {
                        throw Problem(
                            403, .notAllowed, "They were linked before you. Ask whoever runs this Swot to settle it.")
                    }
                    try db.dismiss(other, at: call.now)
                    try db.noteRefuser(link.parent, of: other.parent, for: link.child)
                }
            },
        ]
    }
}

extension Call {
    /// A write about the child in the path, who must be this parent's.
    fileprivate func changeChild(
        of parent: Learner, _ work: @escaping @Sendable (Transaction, FamilyLink) throws -> Void
    )
        async throws -> Nothing
    {
        try await change(as: parent) { db, me in
            try work(db, db.link(from: me.id, to: request.id(Account.self), at: now))
            db.refreshScreens(of: [me.id], about: .friends)
        }
    }
}
