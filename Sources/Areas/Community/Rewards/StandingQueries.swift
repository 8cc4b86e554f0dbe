import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

extension Badge: Codable {}
extension ChallengeMode: Codable {}
extension Measure: Codable {}

/// All that a device needs to tell, even offline, what its next answers will earn.
struct RewardStanding: Codable, Reply {
    struct Amount: Codable {
        let measure: Measure
        let amount: Int
    }

    struct OpenChallenge: Codable {
        let mode: ChallengeMode
        let measure: Measure
        let goal: Int
        let prize: Int
        let mine: Int
        let theirs: Int
    }

    struct Studied: Codable {
        /// Days since 1970.
        let day: Int
        let first: Instant
        let last: Instant
        let utcOffset: Int
    }

    /// Enough for a device to draw four weeks.
    private static let daysGiven = 30

    let points: Int
    let tally: [Amount]
    /// How many solo challenges of each measure have been finished.
    let finished: [Amount]
    let badges: [Badge]
    let challenges: [OpenChallenge]
    let streak: Int
    let days: [Studied]

    init(_ db: Transaction, achieved: Achievements) throws {
        func amounts(_ tally: Tally) -> [Amount] { Measure.allCases.map { Amount(measure: $0, amount: tally[$0]) } }
        let account = achieved.account
        points = try db.value("SELECT points FROM cursors WHERE account_id = \(account)") ?? 0
        tally = amounts(achieved.tally)
        finished = amounts(try db.finishedSoloChallenges(of: account))
        badges = Badge.allCases.filter { achieved.badges[$0] != nil }
        challenges = achieved.challenges.filter(\.hasStarted).map {
            OpenChallenge(
                mode: $0.terms.mode, measure: $0.terms.measure, goal: $0.terms.goal, prize: $0.terms.prize,
                mine: $0.mine, theirs: $0.theirs)
        }
        streak = achieved.streak.length
        days = try db.studyDays(of: account, from: achieved.streak.today + -Self.daysGiven).map {
            Studied(day: $0.day.number, first: $0.first, last: $0.last, utcOffset: $0.utcOffset)
        }
    }
}
