import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct CalendarLink: Codable, Reply {
    let isOn: Bool
    /// Given only as it is made, since the server keeps just a hash.
    let path: String?
}

extension RateLimits.Rule {
    fileprivate static let calendarFetches = Self(
        burst: 60, interval: 10, cause: "This calendar was fetched many times.")
}

extension API {
    static var calendars: [Endpoint] {
        [
            Endpoint("GET", "meetups/:id/calendar", "Download an event, and its later dates, as iCalendar") {
                call, learner in
                try await call.read(as: learner) { db, me in
                    let meetup = try db.access(to: call.request.id(Meetup.self), for: me).meetup
                    var reply = try db.calendar(from: meetup, for: me)
                    reply.headers.append(("Content-Disposition", "attachment; filename=\"event.ics\""))
                    return reply
                }
            },

            Endpoint("GET", "calendar-link", "See whether you have a calendar address") { call, learner in
                try await call.store.read {
                    CalendarLink(
                        isOn: try $0.hasCalendarLink(learner.id), path: nil)
                }
            },

            Endpoint("POST", "calendar-link", "Make a private calendar address, ending your last") { call, learner in
                let secret = Secret.new()
                try await call.store.write {
                    try $0.setCalendarLink(secret, of: learner.id)
                }
                return CalendarLink(isOn: true, path: "\(root)calendars/\(secret).ics")
            }.creating,

            Endpoint("DELETE", "calendar-link", "End your calendar address") { call, learner in
                try await call.store.write { try $0.endCalendarLink(of: learner.id) }
                return Nothing()
            },

            .open("GET", "calendars/:secret", "Get someone's events as iCalendar, by their private address") { call in
                let hash = Secret.hash(try call.request.parameter(0).swapping(".ics", for: ""))
                let owner: ID<Account>? = try await call.store.read { db in
                    try db.ownerOfCalendar(withHash: hash)
                }
                guard let owner else { throw Problem.notFound }
                try call.limits.take([(.calendarFetches, hash)])
                return try await call.store.read { db in
                    try db.calendar(of: owner, at: call.now)
                }
            },
        ]
    }
}
