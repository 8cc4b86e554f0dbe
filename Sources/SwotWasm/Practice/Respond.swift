import SwotRules

nonisolated(unsafe) private var desk = PracticeDesk()

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON { desk.respond(to: request, attachment: attachment) }
