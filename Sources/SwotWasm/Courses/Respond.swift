import SwotRules

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON { CourseModule.respond(to: request) }
