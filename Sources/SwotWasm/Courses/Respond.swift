import SwotRules

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON { CourseDesk.respond(to: request) }
