import SwotHTTP
import SwotRules
import SwotStore

struct BadgeProgress: Codable {
    let id: Badge
    let title: String
    let task: String
    let goal: Int
    let progress: Int
    let earnedAt: Instant?

    init(_ badge: Badge, earnedAt: Instant?, tally: Tally = Tally()) {
        (id, title, task, goal) = (badge, badge.terms.title, badge.terms.task, badge.terms.goal)
        progress = earnedAt == nil ? badge.progress(in: tally) : goal
        self.earnedAt = earnedAt
    }
}

struct ProfileCourse: Codable {
    let id: String
    let title: String
    let badge: String
    let lessonsFinished: Int
}

private struct BadgeCase: Codable, Reply {
    let badges: [BadgeProgress]
    /// Each finished course has a badge of its own.
    let courses: [ProfileCourse]
}

extension API {
    static var badges: [Endpoint] {
        [
            Endpoint("GET", "badges", "List every badge, with your progress") { call, learner in
                try await call.readSettled(as: learner) { db, standing in
                    BadgeCase(
                        badges: Badge.allCases.map {
                            BadgeProgress($0, earnedAt: standing.badges[$0], tally: standing.tally)
                        }, courses: try db.finishedCourses(of: learner.id))
                }
            }
        ]
    }
}

extension Transaction {
    func badges(of account: ID<Account>) throws -> [Badge: Instant] {
        let rows: [(String, Instant)] = try all("SELECT badge, earned_at FROM badges WHERE account_id = \(account)") {
            (try $0.next(), try $0.next())
        }
        return rows.reduce(into: [:]) { held, row in
            if let badge = Badge(rawValue: row.0) { held[badge] = row.1 }
        }
    }

    func awardBadges(_ standing: Standing, at now: Instant) throws {
        let account = standing.account
        for badge in standing.newBadges {
            try run("INSERT INTO badges (account_id, badge, earned_at) VALUES (\(account), \(badge.rawValue), \(now))")
            let deed = "earned the badge “\(badge.terms.title)”."
            try post(.badge, deed, about: badge.rawValue, by: account, at: now)
            let notice = Notice(kind: .badge, text: "You " + deed, link: "/me/badges", subject: badge.rawValue)
            try notify(account, of: notice, at: now)
        }
    }

    func finishedCourses(of account: ID<Account>) throws -> [ProfileCourse] {
        try named(
            "SELECT key FROM ledger WHERE account_id = \(account) AND reason = 'course' ORDER BY earned_at, key",
            of: account)
    }

    /// Those with a lesson passed, but not the final quiz.
    func currentCourses(of account: ID<Account>) throws -> [ProfileCourse] {
        try named(
            """
            SELECT course_id FROM passes WHERE account_id = \(account) GROUP BY course_id
            HAVING MIN(LENGTH(lesson_id)) > 0 ORDER BY MAX(passed_at) DESC LIMIT 20
            """, of: account)
    }

    private func named(_ query: SQL, of account: ID<Account>) throws -> [ProfileCourse] {
        try all(query) { try $0.next(String.self) }.compactMap { id in
            try titles(course: id).map {
                ProfileCourse(
                    id: id, title: $0.course, badge: $0.badge,
                    lessonsFinished: try passes(of: account, in: id).count { !$0.isEmpty })
            }
        }
    }
}
