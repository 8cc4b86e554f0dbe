import SwotRules

nonisolated(unsafe) private var module = PracticeModule()

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON { module.respond(to: request, attachment: attachment) }
