import SwotRules

nonisolated(unsafe) private var adoption = Adoption()

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON { adoption.respond(to: request) }
