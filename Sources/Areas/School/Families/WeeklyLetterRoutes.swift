import AccountsArea
import SwotCore
import SwotHTTP
import SwotRules
import SwotStore

private struct LetterChoice: Decodable, RequestBody {
    let wantsLetters: Bool
}

extension API {
    static var weeklyLetters: [Endpoint] {
        [
            Endpoint(
                "PUT", "family/letters", "Choose whether you get an email about your children each week",
                takes: LetterChoice.self
            ) { call, learner in
                try await call.store.write { db in
                    guard call.body.wantsLetters else {
                        return try db.stopLetters(to: learner.id)
                    }
                    guard call.configuration.mail != nil else { throw Problem.noMail }
                    guard try db.account(learner.id, at: call.now).email != nil else {
                        throw Invalid(
                            .noEmail,
                            "Add an email address to your account first, and open the link that is sent to it.")
                    }
                    let week = letterWeek(
                        at: call.now, utcOffset: try db.zone(of: learner.id, in: call.zones).utcOffset(at: call.now))
                    try db.startLetters(to: learner.id, after: week)
                }
                return Nothing()
            }
        ]
    }
}
