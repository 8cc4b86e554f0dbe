import SwotRules

// Answers the rules' calls natively, one a line, so that a test can compare them with the WebAssembly build.
// A line is `{"request", "attachment"}`. Ids are made from a counter, as the test makes them in the browser.
var counter: UInt64 = 0
var desk = Desk {
    counter += 1
    return counter
}
while let line = readLine() {
    let call = try JSON(parsing: line)
    let attachment = try call.read("attachment", or: [Int]()).map { UInt8($0) }
    print(desk.respond(to: call["request"].bytes, attachment: attachment).text)
}
