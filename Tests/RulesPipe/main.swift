import Glibc
import SwotRules

// Answers one module's calls natively, one a line, so that a test can compare them with the WebAssembly build.
// A line is `{"request", "attachment"}`. Ids are made from a counter, as the test makes them in the browser.
nonisolated(unsafe) var counter: UInt64 = 0
var desk = Desk {
    counter += 1
    return counter
}
var practice = PracticeDesk()
while let line = readLine() {
    let call = try JSON(parsing: line)
    let request = call["request"].bytes
    let attachment = try call.read("attachment", or: [Int]()).map { UInt8($0) }
    switch CommandLine.arguments.last {
    case "tables": print(TableDesk.respond(to: request, attachment: attachment).text)
    case "practice": print(practice.respond(to: request, attachment: attachment).text)
    case "courses": print(CourseDesk.respond(to: request).text)
    case "insight": print(InsightDesk.respond(to: request, attachment: attachment).text)
    case "cards": print(CardDesk.respond(to: request, attachment: attachment).text)
    case "memory": print(respond(to: request, attachment: attachment).text)
    default: print(desk.respond(to: request, attachment: attachment).text)
    }
    fflush(nil)
}
