import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Transaction {
    func countReports(in group: ID<Group>, for me: Viewer) throws -> Int {
        try value("SELECT COUNT(*) FROM reports WHERE \(awaiting(me, in: group))") ?? 0
    }

    /// No leader sees a report about themselves, or one that would bring them the words of someone whom they do not lead.
    func awaiting(_ me: Viewer, in group: ID<Group>) -> SQL {
        let isMember: SQL =
            "EXISTS (SELECT 1 FROM group_members m WHERE m.group_id = \(group) AND m.account_id = accounts.id)"
        let isKnown = me.isReached(by: .roster, if: isMember, else: .company)
        return """
            reports.group_id = \(group) AND outcome IS NULL AND leader_outcome IS NULL AND accused_id <> \(me.id)
                AND EXISTS (SELECT 1 FROM accounts WHERE accounts.id = accused_id AND \(isKnown))
                AND EXISTS (SELECT 1 FROM accounts WHERE accounts.id = reports.account_id AND \(isKnown))
            """
    }

    func report(_ id: ID<SafetyReport>, where condition: SQL) throws -> SafetyReport {
        let page = PageRequest(after: .init(number: .min), limit: 1)
        guard
            let report = try reportPage(where: "reports.id = \(id) AND \(condition)", isForOperator: false, page: page)
                .items.first
        else { throw Problem.notFound }
        return report
    }

    func reportPage(where condition: SQL, isForOperator: Bool, page: PageRequest) throws -> Page<
        SafetyReport
    > {
        let reports = try all(
            """
            SELECT reports.id, reports.kind, subject, reason, note, excerpt, LENGTH(reports.picture), accused_id,
                accused_name, CASE WHEN 1 = \(isForOperator) THEN (
                    SELECT COUNT(DISTINCT subject) FROM reports earlier
                    WHERE earlier.accused_id = reports.accused_id AND earlier.outcome <> 'dismiss') END,
                CASE WHEN 1 = \(isForOperator) THEN reporter.name END, groups.id,
                groups.name, leader_outcome, reports.created_at
            FROM reports LEFT JOIN accounts reporter ON reporter.id = account_id
            LEFT JOIN groups ON groups.id = group_id
            WHERE \(condition) AND (reports.created_at, reports.id) > (\(page.after.number), \(page.after.id))
            ORDER BY reports.created_at, reports.id LIMIT \(page.rowsToFetch)
            """
        ) { row in
            let id: ID<SafetyReport> = try row.next()
            let (kind, subject): (SafetyReport.Kind, String) = (try row.nextCase(), try row.next())
            let (reason, note, excerpt): (SafetyReport.Reason, String, String) = (
                try row.nextCase(), try row.next(), try row.next()
            )
            let picture = try row.next(Int?.self).map { _ in "\(API.root)reports/\(id)/picture" }
            let accused: ID<Account>? = try row.next()
            return SafetyReport(
                id: id, kind: kind, subject: subject, reason: reason, note: note, excerpt: excerpt, picture: picture,
                accused: accused, accusedName: try row.next(), isSuspended: try accused.map(isSuspended) ?? false,
                upheldBefore: try row.next(),
                reporterName: try row.next(), group: try row.next(), groupName: try row.next(),
                leaderOutcome: try row.nextCaseIfAny(), at: try row.next())
        }
        return Page(reports.map { ($0, .init(number: $0.at.milliseconds, id: $0.id.description)) }, for: page)
    }

    /// The operator's answer closes every report of the same thing. Gives the sign-ins that a suspension ended.
    func rule(
        _ outcome: SafetyReport.Outcome, on report: SafetyReport, by operator: ID<Account>, at now: Instant
    )
        throws -> [Learner]
    {
        let ended = try report.accused.map { outcome == .suspend ? try suspend($0, at: now) : [] } ?? []
        // All that a suspended account has written is hidden, but the message must stay gone if that is lifted.
        if outcome == .remove || outcome == .suspend && report.kind == .message {
            try remove(report, by: `operator`, at: now)
        }
        let same: SQL = "subject = \(report.subject) AND kind = \(report.kind.rawValue)"
        let reporters: [ID<Account>] = try ids(
            "SELECT account_id FROM reports WHERE \(same) AND outcome IS NULL AND account_id IS NOT NULL")
        try run(
            """
            UPDATE reports SET outcome = \(outcome.rawValue), excerpt = '', picture = NULL, accused_name = ''
            WHERE \(same) AND outcome IS NULL
            """)
        try run("DELETE FROM reports WHERE \(same) AND (account_id IS NULL OR accused_id IS NULL)")
        let text: Sentence =
            outcome == .dismiss
            ? "Your report has been looked at. Thank you." : "Your report has been looked at, and acted on. Thank you."
        for reporter in reporters where reporter != `operator` {
            try notify(
                reporter, of: Notice(kind: .report, text: text, link: ScreenLink(.groups), subject: "answered"), at: now
            )
        }
        refreshScreens(of: try [`operator`] + (report.group.map(leaders) ?? []), about: .groups)
        return ended
    }

    /// The operator still gets a report that the leaders have answered.
    func rule(
        _ outcome: SafetyReport.Outcome, on report: SafetyReport, in group: ID<Group>, by me: Viewer
    )
        throws
    {
        guard outcome != .suspend else { throw Problem(403, .notAllowed, "Only the operator can suspend an account.") }
        if outcome == .remove, let accused = report.accused {
            switch report.kind {
            case .person where try role(of: accused, in: group) != nil:
                guard try self.group(group).kind == .group else {
                    throw Problem(409, .pupil, "Take a pupil out from the class's own list of pupils.")
                }
                try expel(accused, from: group, by: me)
            case .stack: _ = try unshare(ID(json: report.subject.json), with: group)
            case .message, .meetup: try remove(report, by: me.id, at: me.now)
            case .person, .group: break
            }
        }
        try run(
            """
            UPDATE reports SET leader_outcome = \(outcome.rawValue)
            WHERE subject = \(report.subject) AND \(awaiting(me, in: group))
            """)
        refreshScreens(of: try leaders(of: group), about: .groups)
    }

    /// The thing may have gone already. Of a person, the picture, city and interests are removed.
    private func remove(_ report: SafetyReport, by remover: ID<Account>, at now: Instant) throws {
        guard let accused = report.accused else { return }
        let id = report.subject.json
        switch report.kind {
        case .message: try erase(ID<Message>(json: id))
        case .person:
            try setPicture(nil, of: accused)
            try clearProfile(of: accused)
        case .group:
            guard try exists("SELECT 1 FROM groups WHERE id = \(report.subject)") else { return }
            try close(group(ID(json: id)), by: remover, at: now)
        case .meetup:
            guard let meetup = try meetups(where: "meetups.id = \(report.subject)").first else { return }
            try deleteSeries(meetup.series, by: remover, at: now)
        case .stack:
            try withdrawFromLibrary(ID(json: id))
            try unshareWithAllGroups(ID(json: id))
        }
        let news: Sentence =
            switch report.kind {
            case .person: "Part of your profile was removed after a report."
            case .message: "Your message was removed after a report."
            case .group: "Your group was removed after a report."
            case .meetup: "Your event was removed after a report."
            case .stack: "Your stack was removed after a report."
            }
        let notice = Notice(
            kind: .report, text: news, link: ScreenLink(.groups), subject: report.subject)
        try notify(accused, of: notice, at: now)
    }

    func picture(of id: ID<SafetyReport>, for me: Viewer) throws -> [UInt8]? {
        let group: ID<Group>? = try value(
            "SELECT group_id FROM reports WHERE id = \(id) AND group_id IS NOT NULL")
        var isTheirs: SQL = "EXISTS (SELECT 1 FROM accounts WHERE id = \(me.id) AND role = 'operator')"
        if let group, try role(of: me.id, in: group)?.leads == true {
            isTheirs = "\(isTheirs) OR \(awaiting(me, in: group))"
        }
        return try value(
            "SELECT picture FROM reports WHERE id = \(id) AND picture IS NOT NULL AND (\(isTheirs))")
    }
}
