import AccountsArea
import SwotCore
import SwotRules
import SwotStore

struct Placing: Codable {
    let rank: Int
    let person: Person
    let points: Int
    let cards: Int
    let isYou: Bool
}

extension Transaction {
    /// A learner who has been away is judged on this many of the weeks that they missed.
    private static let mostWeeksJudged = 12

    /// With no days, for all time. Those who became friends after `cutOff` are left out.
    func placings(around account: ID<Account>, on days: ClosedRange<Day>?, friendsBy cutOff: Instant? = nil) throws
        -> [Placing]
    {
        let scores: [(person: Person, points: Int, cards: Int)] = try all(
            """
            SELECT \(fixed: Person.columns), COALESCE(scores.points, 0), COALESCE(scores.cards, 0)
            FROM \(fixed: Person.tables) JOIN (
                SELECT circle.id, CAST(SUM(points) AS BIGINT) AS points, CAST(SUM(cards) AS BIGINT) AS cards FROM (
                    SELECT friend_id AS id FROM friendships
                    WHERE account_id = \(account) AND created_at < \(cutOff?.milliseconds ?? .max)
                    UNION SELECT \(account)
                ) circle LEFT JOIN study_days ON study_days.account_id = circle.id
                    AND day BETWEEN \(days?.lowerBound.number ?? 0) AND \(days?.upperBound.number ?? .max)
                GROUP BY circle.id
            ) scores ON scores.id = accounts.id
            """
        ) { (try Person(&$0), try $0.next(), try $0.next()) }
        // Sorted here, since the two databases order names differently.
        let sorted = scores.sorted {
            ($1.points, $1.cards, $0.person.name, $0.person.id) < ($0.points, $0.cards, $1.person.name, $1.person.id)
        }
        return zip(Ranking.places(of: sorted.map(\.points)), sorted).map {
            Placing(rank: $0, person: $1.person, points: $1.points, cards: $1.cards, isYou: $1.person.id == account)
        }
    }

    /// Each finished week is judged once for each learner, among those who were their friends by its end.
    func judgeWeeks(of account: ID<Account>, after judged: Int?, at now: Instant) throws {
        let last = Week.lastFinished(at: now).number
        guard judged ?? .min < last else { return }
        var wins = 0
        for week in (max((judged ?? last) + 1, last + 1 - Self.mostWeeksJudged)..<last + 1).map(Week.init(number:)) {
            let all = try placings(around: account, on: week.days, friendsBy: week.end)
            let points = all.first(where: \.isYou)?.points ?? 0
            guard Week.isWon(with: points, against: all.filter { !$0.isYou }.map(\.points)) else { continue }
            wins += 1
            try post(.weekWon, "won the week with \(points) points.", about: "\(week.number)", by: account, at: now)
        }
        try noteWeeksJudged(upTo: last, won: wins, by: account)
    }
}
