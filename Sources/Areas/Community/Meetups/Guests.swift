import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    func count(_ answer: GuestAnswer, at meetup: ID<Meetup>) throws -> Int {
        try value("SELECT COUNT(*) FROM meetup_guests WHERE meetup_id = \(meetup) AND answer = \(answer.rawValue)") ?? 0
    }

    /// Whoever says "going" to a full meetup joins its waiting list. The store has one writer, so no two get one place.
    func answer(_ wanted: GuestAnswer, to access: MeetupAccess, as me: Viewer) throws {
        let meetup = access.meetup
        guard [.going, .maybe, .no].contains(wanted) else { throw Invalid(.badAnswer, "Answer going, maybe or no.") }
        guard !access.isHost else { throw Problem(409, .host, "You are the host, so you are going.") }
        try meetup.requireComing(at: me.now)
        guard access.answer != wanted, !(access.answer == .waiting && wanted == .going) else { return }
        let isFull = try count(.going, at: meetup.id) >= meetup.capacity ?? MeetupPlan.mostGuests
        try setAnswer(wanted == .going && isFull ? .waiting : wanted, of: me.id, at: meetup.id)
        try raise(GuestAnswered(meetup: meetup.id, guest: me.id))
        if wanted != .no, access.answer?.isInterested != true {
            try tellParents(of: me, "may be going to an event.", meetup)
        }
        try withdrawNotices(about: meetup.series.description, to: me.id)
        if wanted == .no { try withdrawNotices(about: meetup.id.description, to: me.id) }
        try fillPlaces(at: meetup.id, at: me.now)
        refreshScreens(of: [me.id], about: .groups)
        try refreshScreens(ofSeries: meetup.series, about: .guests)
    }

    func setAnswer(_ answer: GuestAnswer, of guest: ID<Account>, at meetup: ID<Meetup>) throws {
        try run(
            """
            INSERT INTO meetup_guests (meetup_id, account_id, answer, turn, reads_after)
            VALUES (\(meetup), \(guest), \(answer.rawValue),
                (SELECT COALESCE(MAX(turn), 0) + 1 FROM meetup_guests WHERE meetup_id = \(meetup)),
                (SELECT opened_at FROM meetups WHERE id = \(meetup)))
            ON CONFLICT (meetup_id, account_id) DO UPDATE SET answer = excluded.answer, turn = excluded.turn
            """)
    }

    /// Gives free places to those who have waited longest.
    func fillPlaces(at id: ID<Meetup>, at now: Instant) throws {
        guard let meetup = try meetups(where: "meetups.id = \(id) AND is_cancelled = 0 AND ends_at > \(now)").first
        else {
            return
        }
        let free = try max(0, (meetup.capacity ?? MeetupPlan.mostGuests) - count(.going, at: id))
        for guest: ID<Account> in try ids(
            "SELECT account_id FROM meetup_guests WHERE meetup_id = \(id) AND answer = 'waiting' ORDER BY turn LIMIT \(free)"
        ) {
            try setAnswer(.going, of: guest, at: id)
            try notify(
                guest, of: meetup.news("A place has come free at “\(meetup.name)”, and it is yours."), about: id,
                at: now)
            refreshScreens(of: [guest], about: .groups)
        }
    }

    /// Forgets someone's answer, unless it is that the host removed them.
    func dropGuest(_ guest: ID<Account>, of id: ID<Meetup>, at now: Instant) throws {
        try run("DELETE FROM meetup_guests WHERE meetup_id = \(id) AND account_id = \(guest) AND answer <> 'removed'")
        try withdrawNotices(about: id.description, to: guest)
        try fillPlaces(at: id, at: now)
        refreshScreens(of: try ids("SELECT account_id FROM meetups WHERE id = \(id)") + [guest], about: .groups)
    }

    /// Takes someone off every date of a series, and takes back their invitation.
    func drop(_ guest: ID<Account>, from series: ID<MeetupSeries>, at now: Instant) throws {
        try run("DELETE FROM meetup_invitations WHERE series_id = \(series) AND account_id = \(guest)")
        try withdrawNotices(about: series.description, to: guest)
        for id: ID<Meetup> in try ids(
            """
            SELECT meetup_id FROM meetups JOIN meetup_guests ON meetup_id = meetups.id
            WHERE series_id = \(series) AND meetup_guests.account_id = \(guest)
            """)
        {
            try dropGuest(guest, of: id, at: now)
        }
    }

    /// For someone who has left a group. Its meetups that they hosted pass to the leader, or are deleted.
    func leaveMeetups(of group: ID<Group>, as account: ID<Account>, whoWas role: GroupRole, at now: Instant) throws {
        for series: ID<MeetupSeries> in try ids(
            """
            SELECT id FROM meetup_series WHERE group_id = \(group)
            UNION SELECT series_id FROM meetup_invitations WHERE group_id = \(group) AND account_id = \(account)
            """)
        {
            try drop(account, from: series, at: now)
        }
        guard let leader = try leader(of: group) else { return }
        for series: ID<MeetupSeries> in try ids(
            "SELECT id FROM meetup_series WHERE group_id = \(group) AND account_id = \(account)")
        {
            guard try mayPass(series, from: viewer(account, at: now), whoWas: role, in: group) else {
                try deleteSeries(series, by: account, at: now)
                continue
            }
            try drop(leader, from: series, at: now)
            try run(
                """
                UPDATE meetup_series SET account_id = \(leader), author_id = COALESCE(author_id, \(account))
                WHERE id = \(series)
                """)
            try run("UPDATE meetups SET account_id = \(leader) WHERE series_id = \(series)")
            for id: ID<Meetup> in try ids("SELECT id FROM meetups WHERE series_id = \(series)") {
                try withdrawNotices(about: id.description, to: account)
            }
        }
    }

    /// Under the leader's name, its words and its place would reach every member. So it passes only from an adult, and
    /// only if no member is new to it.
    private func mayPass(_ series: ID<MeetupSeries>, from host: Viewer, whoWas role: GroupRole, in group: ID<Group>)
        throws -> Bool
    {
        guard !host.may(.beLookedAfter) else { return false }
        let isPublic = try !exists("SELECT 1 FROM meetups WHERE series_id = \(series) AND is_public = 0")
        var member = Reach.Guest()
        (member.sharesGroup, member.isLedByHost) = (true, role.leads)
        return try !exists(
            """
            SELECT 1 FROM group_members JOIN accounts ON accounts.id = account_id
            WHERE group_id = \(group)
                AND \(host.reaches { $0.receiver.may(.beLookedAfter) && !$0.showsEvent(isPublic: isPublic, to: member) })
            """)
    }

    /// The ids of the host and of those who may come, as a query.
    func attendees(of id: ID<Meetup>) -> SQL {
        """
        SELECT account_id FROM meetups WHERE id = \(id)
        UNION ALL SELECT account_id FROM meetup_guests WHERE meetup_id = \(id) AND answer IN ('going', 'maybe', 'waiting')
        """
    }
}
