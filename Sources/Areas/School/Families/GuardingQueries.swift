import AccountsArea
import SwotRules
import SwotStore

extension Transaction {
    func tellChild(_ link: FamilyLink, _ text: Sentence, about subject: String, at now: Instant) throws {
        try tellFamily(link.child, from: link.parent, "\(text) You could ask them why.", about: subject, at: now)
    }
}
