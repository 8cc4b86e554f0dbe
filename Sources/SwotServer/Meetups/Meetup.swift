import SwotHTTP
import SwotRules
import SwotStore

/// The dates of a weekly meetup, which share a host, a group, a picture and invitations.
enum MeetupSeries {}

/// A gathering on one date. The screen calls it an event.
struct Meetup: Sendable {
    static let tables: StaticString = "meetups JOIN meetup_series ON meetup_series.id = meetups.series_id"
    static let columns: StaticString = """
        meetups.id, meetups.series_id, meetups.account_id, meetup_series.group_id, meetup_series.picture, week, weeks,
        meetups.name, meetups.description, meetups.tags, meetups.city, place, link, meetups.is_public, capacity,
        meetups.starts_at, ends_at, meetups.time_zone, is_cancelled, revision, changed_at
        """

    let id: ID<Meetup>
    let series: ID<MeetupSeries>
    let host: ID<Account>
    let group: ID<Group>?
    /// The address of its picture.
    let picture: String?
    /// Which of the series' `weeks` this is, from 0.
    let week: Int
    let weeks: Int
    let name: String
    let description: String
    let tags: [String]
    let city: String
    let place: String
    let link: String
    let isPublic: Bool
    /// Places for guests. The host does not take one.
    let capacity: Int?
    let startsAt: Instant
    let endsAt: Instant
    let timeZone: String
    let isCancelled: Bool
    /// How often it has been changed, which calendars need.
    let revision: Int
    let changedAt: Instant

    init(_ row: inout Row) throws {
        let id: ID<Meetup> = try row.next()
        (self.id, series, host, group) = (id, try row.next(), try row.next(), try row.next())
        picture = try row.next(String?.self).map { "\(API.root)meetups/\(id)/picture?v=\($0)" }
        (week, weeks, name, description) = (try row.next(), try row.next(), try row.next(), try row.next())
        (tags, city, place, link) = (try row.nextJSON(), try row.next(), try row.next(), try row.next())
        (isPublic, capacity, startsAt, endsAt) = (try row.next(), try row.next(), try row.next(), try row.next())
        (timeZone, isCancelled) = (try row.next(), try row.next())
        (revision, changedAt) = (try row.next(), try row.next())
    }

    /// The path of its screen.
    var path: String { "/events/\(id)" }

    /// A notice that leads to the meetup, and replaces the last one about it.
    func news(_ text: String, kind: Notice.Kind = .eventNews) -> Notice {
        Notice(kind: kind, text: text, link: path, subject: id.description)
    }

    func requireComing(at now: Instant) throws {
        guard !isCancelled else { throw Problem(409, "cancelled", "This event has been cancelled.") }
        guard endsAt > now else { throw Problem(409, "eventOver", "This event is over.") }
    }
}

/// What a guest has said, or been given. Only the first three can be sent.
enum GuestAnswer: String, CaseIterable, Codable, JSONConvertible, Sendable {
    case going, maybe, no, waiting, removed

    var isInterested: Bool { self == .going || self == .maybe || self == .waiting }
}

/// A meetup that the asker may see, and how they stand to it.
struct MeetupAccess: Sendable {
    let meetup: Meetup
    let host: Companion
    let isHost: Bool
    let answer: GuestAnswer?
    let isInvited: Bool
    /// In the meetup's group.
    let membership: Membership?

    var manages: Bool { isHost || membership?.role.leads == true }

    /// A class's meetups have a chat only while the class has.
    var mayChat: Bool {
        (manages || answer?.isInterested == true)
            && (membership?.group.kind != .class || membership?.group.hasChat == true)
    }

    func requireManaging() throws {
        guard manages else { throw Problem(403, "notAllowed", "Only the host can do this.") }
    }
}

extension Transaction {
    /// The meetups that meet a condition, whoever asks. It may end with an order.
    func meetups(where condition: SQL) throws -> [Meetup] {
        try all("SELECT \(fixed: Meetup.columns) FROM \(fixed: Meetup.tables) WHERE \(condition)", Meetup.init)
    }

    func access(to id: ID<Meetup>, for me: Onlooker) throws -> MeetupAccess {
        guard let access = try accessIfAny(to: id, for: me) else { throw Problem.notFound }
        return access
    }

    /// Every route that names a meetup starts here.
    func accessIfAny(to id: ID<Meetup>, for me: Onlooker) throws -> MeetupAccess? {
        try first(
            """
            SELECT \(fixed: Meetup.columns), \(companionOf: me),
                (SELECT answer FROM meetup_guests WHERE meetup_id = meetups.id AND meetup_guests.account_id = \(me.id)),
                (SELECT COUNT(*) FROM meetup_invitations invited
                    WHERE invited.series_id = meetups.series_id AND invited.account_id = \(me.id)),
                CASE WHEN suspended_at IS NULL THEN 1 ELSE 0 END, CASE WHEN \(unblockedBy: me) THEN 1 ELSE 0 END
            FROM \(fixed: Meetup.tables) JOIN accounts ON accounts.id = meetups.account_id
            LEFT JOIN profiles ON profiles.account_id = accounts.id WHERE meetups.id = \(id)
            """
        ) { row -> MeetupAccess? in
            let meetup = try Meetup(&row)
            let access = MeetupAccess(
                meetup: meetup, host: try Companion(&row), isHost: meetup.host == me.id,
                answer: try row.nextCaseIfAny(), isInvited: try row.next(),
                membership: try meetup.group.flatMap { try membershipIfAny(of: me, in: $0) })
            let (isHostActive, isUnblocked): (Bool, Bool) = (try row.next(), try row.next())
            if access.manages { return access }
            return try isUnblocked && admits(me, to: access, isHostActive: isHostActive) ? access : nil
        } ?? nil
    }

    private func admits(_ me: Onlooker, to access: MeetupAccess, isHostActive: Bool) throws -> Bool {
        guard access.answer != .removed else { return false }
        let meetup = access.meetup
        if let own = access.membership {
            // Otherwise an event would carry words between an adult and a stranger who is under 18.
            if try access.host.hasProfile || role(of: meetup.host, in: own.group.id)?.leads == true
                || exists("SELECT 1 FROM accounts WHERE id = \(meetup.host) AND \(inCompanyOf: me)")
            {
                return true
            }
        } else if let group = meetup.group, try standing(ofOutsider: me.id, in: group) == .banned {
            return false
        }
        guard !(me.age == .child && meetup.isPublic) else { return false }
        return access.isInvited || access.answer != nil || meetup.isPublic && access.host.hasProfile && isHostActive
    }
}
