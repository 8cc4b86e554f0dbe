import SwotRules

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON {
    InsightDesk.respond(to: request, attachment: attachment)
}
