import AccountsArea
import CommunityArea
import SwotCore
import SwotRules
import SwotStore

/// The week whose letter is due. It turns at 8 on Monday morning, by the parent's own clock.
func letterWeek(at now: Instant, utcOffset: Int) -> Week {
    Week(of: now.adding(seconds: (utcOffset - 8 * 60) * 60).utcDay)
}

extension Services {
    /// Queues this week's letter for each parent who wants one and has not had it.
    func writeToParents() async throws {
        guard configuration.mail != nil else { return }
        let now = clock.now
        // No clock is more than 14 hours ahead, so for most of the week this finds nobody.
        let latest = letterWeek(at: now, utcOffset: 14 * 60).number
        let due = try await store.read { db in
            try db.all("SELECT account_id, week FROM family_letters WHERE week < \(latest)") {
                row -> (ID<Account>, Int)? in
                let parent: ID<Account> = try row.next()
                let week = letterWeek(at: now, utcOffset: try db.zone(of: parent, in: zones).utcOffset(at: now)).number
                return try week > row.next(Int.self) ? (parent, week) : nil
            }.compactMap { $0 }
        }
        for (parent, week) in due {
            await attempt("The letter to \(parent)") {
                try await store.write { db in
                    // Of two servers, only the first to note the week goes on.
                    guard
                        try db.changes(
                            "UPDATE family_letters SET week = \(week) WHERE account_id = \(parent) AND week < \(week)")
                    else { return }
                    try db.queue(.weekly, to: parent, at: now)
                }
            }
        }
    }
}

extension Transaction {
    /// It is written as it leaves, so it tells nothing of a child who has been unlinked since it was queued.
    func weeklyLetter(for delivery: Delivery, configuration: Configuration, at now: Instant) throws -> Letter? {
        let children = try children(of: delivery.account, at: now)
        guard let week: Int = try value("SELECT week FROM family_letters WHERE account_id = \(delivery.account)"),
            let address = try account(delivery.account, at: now).email, !children.isEmpty,
            try !isSuspended(delivery.account)
        else { return nil }
        let sunday = Week(number: week - 1).days.upperBound
        let parts = try children.map { link in
            let report = try studyReport(of: link.child, zones: Zones(), lastDay: sunday, at: now)
            let lines = try Self.lines(
                of: report, streak: try streak(of: link.child, at: now).length,
                waiting: try approvals(for: link.child, at: now).count)
            return
                ([try relative(link.child).name] + lines.map { "  " + $0 } + [
                    "  " + configuration.link(to: ScreenLink(.child, link.child))
                ]).joined(separator: "\n")
        }
        let footer = "To stop these emails, switch them off here:\n\(configuration.link(to: ScreenLink(.family)))\n"
        return Letter(
            id: delivery.id.description, recipient: address, subject: "Last week on Swot",
            text: (["Here is how last week went, from Monday to Sunday."] + parts + [footer]).joined(separator: "\n\n"),
            date: now)
    }

    private static func lines(of report: StudyReport, streak: Int, waiting: Int) throws -> [String] {
        func count(_ number: Int, _ noun: String) -> String { "\(number) \(noun)\(number == 1 ? "" : "s")" }
        let (week, days) = report.week()
        var lines = [
            days == 0 ? "No studying last week." : "About \(count(week.minutes, "minute")), on \(count(days, "day"))."
        ]
        if case let before = report.week(ago: 1).totals.minutes, before > 0 {
            lines.append("The week before, it was \(count(before, "minute")).")
        }
        if streak > 1 { lines.append("A streak of \(streak) days.") }
        if week.cards > 0 { lines.append("\(count(week.cards, "card")) answered.") }
        if week.questions > 0 {
            lines.append("\(week.right) of \(count(week.questions, "question")) right first time.")
        }
        lines += report.scores.filter { $0.at.utcDay > report.today + -7 }.prefix(5).map {
            "\($0.title): \($0.right) out of \($0.total)."
        }
        lines += try report.elevenPlus().expectedScores.map {
            "\($0.subject): probably \($0.low)% to \($0.high)% in a Swot mock."
        }
        if case let weakest = report.weakest, !weakest.isEmpty {
            lines.append("Worth some practice: \(weakest.map(\.title).joined(separator: "; ")).")
        }
        if waiting > 0 { lines.append("\(count(waiting, "request")) for you to approve.") }
        return lines
    }

    func stopLetters(to account: ID<Account>) throws {
        try run("DELETE FROM family_letters WHERE account_id = \(account)")
    }

    func startLetters(to account: ID<Account>, after week: Week) throws {
        try run(
            "INSERT INTO family_letters (account_id, week) VALUES (\(account), \(week.number)) ON CONFLICT DO NOTHING"
        )
    }
}
