import SwotFormats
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
                    let dates: SQL =
                        "SELECT id FROM meetups WHERE series_id = \(meetup.series) AND week >= \(meetup.week)"
                    var reply = try db.calendar(of: dates, named: nil, for: me)
                    reply.headers.append(("Content-Disposition", "attachment; filename=\"event.ics\""))
                    return reply
                }
            },

            Endpoint("GET", "calendar-link", "See whether you have a calendar address") { call, learner in
                try await call.store.read {
                    CalendarLink(
                        isOn: try $0.exists("SELECT 1 FROM calendar_links WHERE account_id = \(learner.id)"), path: nil)
                }
            },

            Endpoint("POST", "calendar-link", "Make a private calendar address, ending your last") { call, learner in
                let secret = Secret.new()
                try await call.store.write {
                    try $0.run(
                        """
                        INSERT INTO calendar_links (account_id, secret_hash) VALUES (\(learner.id), \(Secret.hash(secret)))
                        ON CONFLICT (account_id) DO UPDATE SET secret_hash = excluded.secret_hash
                        """)
                }
                return CalendarLink(isOn: true, path: "\(root)calendars/\(secret).ics")
            }.creating,

            Endpoint("DELETE", "calendar-link", "End your calendar address") { call, learner in
                try await call.store.write { try $0.run("DELETE FROM calendar_links WHERE account_id = \(learner.id)") }
                return Nothing()
            },

            .open("GET", "calendars/:secret", "Get someone's events as iCalendar, by their private address") { call in
                let hash = Secret.hash(try call.request.parameter(0).swapping(".ics", for: ""))
                let owner: ID<Account>? = try await call.store.read { db in
                    try db.value("SELECT account_id FROM calendar_links WHERE secret_hash = \(hash)")
                        .flatMap { try db.isSuspended($0) ? nil : $0 }
                }
                guard let owner else { throw Problem.notFound }
                try call.limits.take([(.calendarFetches, hash)])
                return try await call.store.read { db in
                    let recent: SQL = """
                        SELECT id FROM meetups WHERE id IN (\(db.plans(of: owner)))
                            AND ends_at > \(call.now.adding(seconds: -90 * 86_400))
                        """
                    return try db.calendar(of: recent, named: "Swot", for: db.onlooker(owner, at: call.now))
                }
            },
        ]
    }
}

extension Transaction {
    fileprivate func calendar(of dates: SQL, named name: String?, for me: Onlooker) throws -> FileReply {
        let entries = try ids("\(dates) ORDER BY starts_at, id LIMIT 2000").compactMap {
            try accessIfAny(to: $0, for: me)
        }
        .map { access in
            let meetup = access.meetup
            let place = [meetup.place, meetup.city].filter { !$0.isEmpty }.joined(separator: ", ")
            let isUnsure = access.answer == .maybe || access.answer == .waiting
            return CalendarFile.Entry(
                uid: meetup.id.description, revision: meetup.revision, changedAt: meetup.changedAt,
                start: meetup.startsAt, end: meetup.endsAt, title: meetup.name, notes: meetup.description,
                place: meetup.place.isEmpty ? meetup.link : place, link: meetup.link,
                status: meetup.isCancelled ? .cancelled : isUnsure ? .tentative : .confirmed)
        }
        return FileReply(type: "text/calendar; charset=utf-8", bytes: CalendarFile.bytes(of: entries, named: name))
    }
}
