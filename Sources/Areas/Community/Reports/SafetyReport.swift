import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

/// Someone's word that a thing should be looked at. The operator gets every one, and a group's leaders those from it.
struct SafetyReport: Codable {
    enum Kind: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case message, person, group, meetup, stack
    }

    enum Reason: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case bullying, unsafe, inappropriate, spam, other
    }

    enum Outcome: String, CaseIterable, Codable, JSONConvertible, Sendable {
        case remove, suspend, dismiss
    }

    let id: ID<SafetyReport>
    let kind: Kind
    let subject: String
    let reason: Reason
    let note: String
    /// The thing's words when it was reported.
    let excerpt: String
    let picture: String?
    /// Left out once their account has been deleted.
    let accused: ID<Account>?
    let accusedName: String
    let isSuspended: Bool
    /// For the operator: how many of the accused's things have been acted on before.
    let upheldBefore: Int?
    /// Only the operator learns who reported.
    let reporterName: String?
    let group: ID<Group>?
    let groupName: String?
    let leaderOutcome: Outcome?
    let at: Instant
}

struct NewReport: Decodable, RequestBody {
    let kind: SafetyReport.Kind
    /// The id of the thing. For a person, it may be that of a parting.
    let id: ID<NewReport>
    let reason: SafetyReport.Reason
    let note: String?
    /// For a person or a stack: the group in which they were met, whose leaders then get the report too.
    let group: ID<Group>?
}

extension Transaction {
    /// Reporting a thing again, while the first report waits, changes nothing.
    func file(_ report: NewReport, by me: Viewer) throws {
        let note = try TextLimit("The note", longest: 1000, isOptional: true).check(report.note ?? "")
        let evidence = try evidence(for: report, by: me)
        guard evidence.accused != me.id else {
            throw Invalid(.yourself, "That is yours, so you can change it yourself.")
        }
        let subject = report.kind == .person ? evidence.accused.description : report.id.description
        let isWaiting = try exists(
            "SELECT 1 FROM reports WHERE subject = \(subject) AND account_id = \(me.id) AND outcome IS NULL")
        guard !isWaiting else { return }
        try run(
            """
            INSERT INTO reports (id, account_id, accused_id, accused_name, group_id, kind, subject, reason, note, excerpt,
                picture, created_at)
            VALUES (\(ID<SafetyReport>.new()), \(me.id), \(evidence.accused), \(person(evidence.accused).name),
                \(evidence.group), \(report.kind.rawValue), \(subject), \(report.reason.rawValue), \(note),
                \(evidence.lines.filter { !$0.isEmpty }.joined(separator: "\n")), \(evidence.picture), \(me.now))
            """)
        let operators: [ID<Account>] = try ids("SELECT id FROM accounts WHERE role = 'operator'")
        let notice = Notice(kind: .report, text: "Someone has sent a report.", link: ScreenLink(.reports))
        for account in operators { try notify(account, of: notice, at: me.now) }
        refreshScreens(of: operators, about: .groups)
        guard let group = try evidence.group.map(group) else { return }
        let leaders = try leaders(of: group.id).filter {
            try countReports(in: group.id, for: viewer($0, at: me.now)) > 0 && $0 != evidence.accused
        }
        let local = Notice(
            kind: .report, text: "Someone has sent a report in “\(group.name)”.",
            link: ScreenLink(.groupReports, group.id),
            subject: group.id.description)
        for account in leaders { try notify(account, of: local, at: me.now) }
        refreshScreens(of: leaders, about: .groups)
    }

    /// Only open reports outlast an account.
    func deleteClosedReports(naming account: ID<Account>) throws {
        try run(
            "DELETE FROM reports WHERE outcome IS NOT NULL AND (account_id = \(account) OR accused_id = \(account))")
    }
}
