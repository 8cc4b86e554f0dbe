import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules

private struct Cancellation: Decodable, RequestBody {
    let alsoLater: Bool?
}

extension RateLimits.Rule {
    fileprivate static let meetups = Self(burst: 40, interval: 60, cause: "You have changed many events just now.")
}

extension API {
    static var meetups: [Endpoint] { readingMeetups + hostingMeetups }

    private static var readingMeetups: [Endpoint] {
        [
            Endpoint("GET", "meetups", "List your events") { call, learner in
                let (page, list) = (try PageRequest(call.request), call.request.query("list") ?? "coming")
                guard ["coming", "past", "offered"].contains(list) else {
                    throw Invalid(.badList, "“list” must be “coming”, “past” or “offered”.")
                }
                return try await call.read(as: learner) { db, me in
                    let unanswered = db.unansweredOffers(to: me)
                    return try db.meetupPage(
                        among: list == "offered" ? unanswered : db.plans(of: me.id), isPast: list == "past", for: me,
                        page: page)
                }
            }.paged.asking("list", "`coming`, the default, `past`, or `offered` for those that await your answer."),

            Endpoint("GET", "groups/:id/meetups", "List the events of a group that you may see") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    let group = try db.visible(call.request.id(Group.self), to: me)
                    guard group.details != nil else { throw Problem.notFound }
                    return try db.meetupPage(
                        among: db.dates(in: group.id),
                        isPast: call.request.query("list") == "past", for: me, page: page)
                }
            }.paged.asking("list", "`coming`, the default, or `past`."),

            Endpoint("GET", "meetups/:id", "Read an event") { call, learner in
                try await call.read(as: learner) {
                    try $0.view(of: $0.access(to: call.request.id(Meetup.self), for: $1), for: $1)
                }
            },

            Endpoint("GET", "meetups/:id/dates", "List the coming dates of a weekly event") { call, learner in
                let page = try PageRequest(call.request)
                return try await call.read(as: learner) { db, me in
                    let series = try db.access(to: call.request.id(Meetup.self), for: me).meetup.series
                    return try db.meetupPage(
                        among: db.dates(of: series), isPast: false, for: me, page: page)
                }
            }.paged,

            Endpoint("GET", "meetups/:id/picture", "Get an event's picture") { call, learner in
                try await call.read(as: learner) { db, me in
                    let series = try db.access(to: call.request.id(Meetup.self), for: me).meetup.series
                    return try FileReply(
                        privateJPEG: db.picture(of: series))
                }
            }.asking("v", "Anything. It gives each new picture a new address."),
        ]
    }

    private static var hostingMeetups: [Endpoint] {
        [
            Endpoint("POST", "meetups", "Make an event, and host it", takes: MeetupForm.self) { call, learner in
                let plan = try MeetupPlan(call.body, zones: call.zones, at: call.now)
                try call.limits.take([(.meetups, learner.id.description)])
                return try await call.write(as: learner) { db, me in
                    try db.view(of: db.access(to: db.schedule(plan, in: call.body.group, by: me), for: me), for: me)
                }
            }.creating.taking(upTo: 64 << 10),

            Endpoint("PUT", "meetups/:id", "Edit your event, and tell its guests", takes: MeetupForm.self) {
                call, learner in
                try call.limits.take([(.meetups, learner.id.description)])
                return try await call.write(as: learner) { db, me in
                    let access = try db.managing(call.request.id(Meetup.self), as: me)
                    let plan = try MeetupPlan(call.body, zones: call.zones, at: call.now)
                    try db.reschedule(access, to: plan, alsoLater: call.body.alsoLater ?? false, by: me)
                    return try db.view(of: db.access(to: access.meetup.id, for: me), for: me)
                }
            }.taking(upTo: 64 << 10),

            Endpoint("POST", "meetups/:id/cancel", "Cancel your event, and tell its guests", takes: Cancellation.self) {
                call, learner in
                try await call.change(as: learner) { db, me in
                    let meetup = try db.managing(call.request.id(Meetup.self), as: me).meetup
                    let zone = call.zones.zone(named: meetup.timeZone, utcOffset: 0)
                    try db.cancel(meetup, alsoLater: call.body.alsoLater ?? false, zone: zone, by: me)
                }
            },

            Endpoint("DELETE", "meetups/:id", "Delete your event, with all its dates and chats") { call, learner in
                try await call.change(as: learner) { db, me in
                    try db.deleteSeries(
                        db.managing(call.request.id(Meetup.self), as: me).meetup.series, by: me.id, at: me.now)
                }
            },

            Endpoint("PUT", "meetups/:id/picture", "Set the picture of all an event's dates", takes: Upload.self) {
                call, learner in
                let id = try call.request.id(Meetup.self)
                _ = try await call.read(as: learner) { try $0.managing(id, as: $1) }
                try call.limits.take([(.pictures, learner.id.description)])
                let jpeg = try await Portrait.make(from: call.body.bytes, fitting: 900)
                return try await call.change(as: learner) { try $0.setPicture(jpeg, ofMeetup: id, by: $1) }
            }.taking(upTo: Portrait.mostBytes),

            Endpoint("DELETE", "meetups/:id/picture", "Remove an event's picture") { call, learner in
                try await call.change(as: learner) {
                    try $0.setPicture(nil, ofMeetup: call.request.id(Meetup.self), by: $1)
                }
            },
        ]
    }
}
