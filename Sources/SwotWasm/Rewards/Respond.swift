import SwotRules

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON {
    RewardModule.respond(to: request, attachment: attachment)
}
