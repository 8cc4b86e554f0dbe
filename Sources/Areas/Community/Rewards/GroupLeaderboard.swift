import AccountsArea
import SwotHTTP
import SwotRules
import SwotStore

struct GroupPlacing: Codable {
    let rank: Int
    let who: Companion
    let points: Int
    let cards: Int
    let isYou: Bool
}

struct GroupLeaderboard: Codable, Reply {
    static let mostShown = 50

    /// The top of those whom the viewer may see, and the viewer wherever they come.
    let placings: [GroupPlacing]
    /// Counting today.
    let daysLeftInWeek: Int
}

extension Transaction {
    func leaderboard(of own: Membership, for me: Viewer) throws -> GroupLeaderboard {
        let today = try streak(of: me.id, at: me.now).today
        let week = Week(of: today).days
        let scores: [(who: Companion, points: Int, cards: Int)] = try all(
            """
            SELECT \(companionOf: me), COALESCE(scores.points, 0), COALESCE(scores.cards, 0)
            FROM \(fixed: Person.tables) JOIN (
                SELECT members.account_id AS id, CAST(SUM(points) AS BIGINT) AS points, CAST(SUM(cards) AS BIGINT) AS cards
                FROM group_members members LEFT JOIN study_days ON study_days.account_id = members.account_id
                    AND day BETWEEN \(week.lowerBound.number) AND \(week.upperBound.number)
                WHERE group_id = \(own.group.id) GROUP BY members.account_id
            ) scores ON scores.id = accounts.id
            WHERE \(own.hearsAccount(as: me))
            """
        ) { (try Companion(&$0), try $0.next(), try $0.next()) }
        let sorted = scores.sorted {
            ($1.points, $1.cards, $0.who.person.name, $0.who.person.id)
                < ($0.points, $0.cards, $1.who.person.name, $1.who.person.id)
        }
        let placings = zip(Ranking.places(of: sorted.map(\.points)), sorted).map {
            GroupPlacing(rank: $0, who: $1.who, points: $1.points, cards: $1.cards, isYou: $1.who.person.id == me.id)
        }
        return GroupLeaderboard(
            placings: placings.enumerated().filter { $0 < GroupLeaderboard.mostShown || $1.isYou }.map(\.element),
            daysLeftInWeek: week.upperBound.number - today.number + 1)
    }
}
