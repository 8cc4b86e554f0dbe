import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    private static let mostComing = 1000

    /// Gives the first date.
    func schedule(_ plan: MeetupPlan, in group: ID<Group>?, by me: Viewer) throws -> ID<Meetup> {
        let own = try group.map { try membership(of: me, in: $0) }
        try own?.requireContributing()
        if plan.isPublic { try allowPublicMeetup(in: own, by: me) }
        try plan.requireFuture(at: me.now)
        let coming: Int =
            try value("SELECT COUNT(*) FROM meetups WHERE account_id = \(me.id) AND ends_at > \(me.now)") ?? 0
        guard coming + plan.weeks <= Self.mostComing else {
            throw Problem(
                409, .tooManyEvents, "You can host up to \(Self.mostComing) coming dates. Delete some first.")
        }
        let (series, dates) = (ID<MeetupSeries>.new(), (0..<plan.weeks).map { _ in ID<Meetup>.new() })
        try run(
            """
            INSERT INTO meetup_series (id, account_id, group_id, weeks, created_at)
            VALUES (\(series), \(me.id), \(group), \(plan.weeks), \(me.now))
            """)
        for (week, id) in dates.enumerated() {
            let (start, end) = plan.times(weeksLater: week)
            try run(
                """
                INSERT INTO meetups (id, series_id, account_id, week, name, description, tags, city, place, link,
                    is_public, capacity, starts_at, ends_at, time_zone, remind_at, changed_at)
                VALUES (\(id), \(series), \(me.id), \(week), \(plan.name), \(plan.description), \(plan.tags.json.text),
                    \(plan.city), \(plan.place), \(plan.link), \(plan.isPublic), \(plan.capacity), \(start), \(end),
                    \(plan.timeZone), \(Meetup.reminder(before: start, after: me.now)), \(me.now))
                """)
            try raise(MeetupScheduled(meetup: id))
        }
        try relist(series, at: me.now)
        try refreshScreens(ofSeries: series)
        guard let own else { return dates[0] }
        let notice = Notice(
            kind: .eventInvitation, text: "“\(own.group.name)” has a new event: “\(plan.name)”.",
            link: ScreenLink(.meetup, dates[0]), subject: series.description)
        for member in try members(of: own.group.id) where member != me.id {
            try notify(member, of: notice, about: dates[0], at: me.now)
        }
        return dates[0]
    }

    func reschedule(_ access: MeetupAccess, to plan: MeetupPlan, alsoLater: Bool, by me: Viewer) throws {
        let edited = access.meetup
        try edited.requireComing(at: me.now)
        if plan.isPublic, !edited.isPublic { try allowPublicMeetup(in: access.membership, by: me) }
        if plan.times(weeksLater: 0).start != edited.startsAt { try plan.requireFuture(at: me.now) }
        var told: Set = [me.id]
        for old in try dates(from: edited, alsoLater: alsoLater) {
            let going = try count(.going, at: old.id)
            guard plan.capacity ?? .max >= going else {
                throw Invalid(
                    .badCapacity, "\(going) people are going already, so there must be at least as many places.")
            }
            let (start, end) = plan.times(weeksLater: old.week - edited.week)
            try run(
                """
                UPDATE meetups SET name = \(plan.name), description = \(plan.description), tags = \(plan.tags.json.text),
                    city = \(plan.city), place = \(plan.place), link = \(plan.link), is_public = \(plan.isPublic),
                    capacity = \(plan.capacity), starts_at = \(start), ends_at = \(end), time_zone = \(plan.timeZone),
                    remind_at = \(Meetup.reminder(before: start, after: me.now)), revision = revision + 1,
                    changed_at = \(me.now),
                    opened_at = CASE WHEN is_public < \(plan.isPublic) THEN \(me.now) ELSE opened_at END
                WHERE id = \(old.id)
                """)
            if start != old.startsAt { try withdrawReminders(of: old.id) }
            if let text = Self.wording(ofChangeFrom: old, to: plan, start: start, end: end) {
                try tellGuests(of: old, old.news(text), skipping: &told, at: me.now)
                for child: ID<Account> in try ids(
                    "SELECT DISTINCT account_id FROM families WHERE account_id IN (\(attendees(of: old.id)))")
                {
                    try tellParents(of: viewer(child, at: me.now), "has news of a change to an event.", old)
                }
            }
            try fillPlaces(at: old.id, at: me.now)
        }
        try relist(edited.series, at: me.now)
        try refreshScreens(ofSeries: edited.series)
    }

    /// A cancelled meetup stays, so that its guests and their calendars learn of it.
    func cancel(_ meetup: Meetup, alsoLater: Bool, zone: Zone, by me: Viewer) throws {
        try meetup.requireComing(at: me.now)
        var told: Set = [me.id]
        for each in try dates(from: meetup, alsoLater: alsoLater) {
            try run(
                """
                UPDATE meetups SET is_cancelled = 1, remind_at = NULL, revision = revision + 1, changed_at = \(me.now)
                WHERE id = \(each.id)
                """)
            try withdrawReminders(of: each.id)
            let day = WallTime(each.startsAt, in: zone).date
            let news: Sentence =
                alsoLater && each.weeks > 1
                ? "“\(each.name)” from \(day) has been cancelled." : "“\(each.name)” on \(day) has been cancelled."
            try tellGuests(
                of: each, each.news(news), skipping: &told, at: me.now)
        }
        try relist(meetup.series, at: me.now)
        try refreshScreens(ofSeries: meetup.series)
    }

    /// Deletes every date, with its chat, and tells the guests of those that were still to come.
    ///
    /// When its host is under 18, or their account is being deleted, the notice must not keep its name.
    package func deleteSeries(
        _ series: ID<MeetupSeries>, by deleter: ID<Account>?, isNamed: Bool = true, at now: Instant
    )
        throws
    {
        try refreshScreens(ofSeries: series)
        try withdrawNotices(about: series.description)
        var told = Set([deleter].compactMap { $0 })
        let zones = Zones()
        for meetup in try meetups(where: "series_id = \(series) ORDER BY starts_at") {
            try withdrawNotices(about: meetup.id.description)
            try raise(MeetupDeleted(meetup: meetup))
            guard meetup.endsAt > now, !meetup.isCancelled else { continue }
            let day = WallTime(meetup.startsAt, in: zones.zone(named: meetup.timeZone, utcOffset: 0)).date
            let notice = Notice(
                kind: .eventNews,
                text: try isNamed && party(meetup.host, at: now).may(.lookAfterChildren)
                    ? "“\(meetup.name)” has been cancelled." : "Your event on \(day) has been cancelled.",
                link: ScreenLink(.meetups),
                subject: meetup.id.description)
            try tellGuests(of: meetup, notice, skipping: &told, at: now)
        }
        try run("DELETE FROM meetup_series WHERE id = \(series)")
        try noteEnding(.series(series))
    }

    func refreshScreens(ofSeries series: ID<MeetupSeries>, about topic: Topic = .groups) throws {
        refreshScreens(
            of: try ids(
                """
                SELECT account_id FROM meetup_series WHERE id = \(series)
                UNION SELECT account_id FROM meetup_invitations WHERE series_id = \(series)
                UNION SELECT meetup_guests.account_id FROM meetups JOIN meetup_guests ON meetup_id = meetups.id
                WHERE series_id = \(series) AND answer <> 'removed'
                UNION SELECT group_members.account_id FROM meetup_series JOIN group_members USING (group_id)
                WHERE id = \(series)
                """), about: topic)
    }

    private func dates(from meetup: Meetup, alsoLater: Bool) throws -> [Meetup] {
        guard alsoLater else { return [meetup] }
        return try meetups(
            where: "series_id = \(meetup.series) AND week >= \(meetup.week) AND is_cancelled = 0 ORDER BY week")
    }

    /// Someone who is going on many of the dates is told once.
    private func tellGuests(of meetup: Meetup, _ notice: Notice, skipping told: inout Set<ID<Account>>, at now: Instant)
        throws
    {
        for guest: ID<Account> in try ids(attendees(of: meetup.id)) where told.insert(guest).inserted {
            try notify(guest, of: notice, about: meetup.id, at: now)
        }
    }

    private func withdrawReminders(of id: ID<Meetup>) throws {
        try withdrawNotices(where: "subject = \(id) AND kind = 'eventReminder'")
    }

    private func allowPublicMeetup(in own: Membership?, by me: Viewer) throws {
        try me.require(.inviteThePublic, orSay: "Your event must stay private. Invite your friends to it.")
        guard let own else { return }
        guard own.group.kind == .group else { throw Problem(403, .notAllowed, "A class's event is always private.") }
        guard own.group.isPublic || own.role.leads else {
            throw Problem(403, .notAllowed, "Only its leaders can make a private group's event public.")
        }
    }

    /// Nothing, if nothing changed that a guest would act on.
    private static func wording(ofChangeFrom old: Meetup, to plan: MeetupPlan, start: Instant, end: Instant)
        -> Sentence?
    {
        let (name, isMoved) = (plan.name, (old.place, old.link) != (plan.place, plan.link))
        guard (old.startsAt, old.endsAt) == (start, end) else {
            let (from, until) = (WallTime(start, in: plan.zone), WallTime(end, in: plan.zone))
            return isMoved
                ? "“\(name)” is now on \(from.date), \(from.clock) to \(until.clock) (\(plan.timeZone)), in a new place."
                : "“\(name)” is now on \(from.date), \(from.clock) to \(until.clock) (\(plan.timeZone))."
        }
        if isMoved { return old.place == plan.place ? "“\(name)” has a new link." : "“\(name)” has a new place." }
        return (old.name, old.description) == (plan.name, plan.description)
            ? nil : "The details of “\(name)” have changed."
    }
}
