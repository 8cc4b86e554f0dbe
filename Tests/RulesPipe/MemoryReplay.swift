import SwotRules

// The entry point of the `memory` module, which only the tests build. The pipe answers the same calls natively.
// Numbers travel as their bit patterns, so that none is rounded on the way.

func respond(to request: [UInt8], attachment: [UInt8]) -> JSON {
    do {
        var replies: [JSON] = []
        for history in try JSON(parsing: request).read("histories", as: [JSON].self) {
            replies.append(try replay(history))
        }
        return ["result": .array(replies)]
    } catch {
        return ["error": error.json]
    }
}

private func replay(_ history: JSON) throws(Invalid) -> JSON {
    func number(_ bits: String) -> Double { UInt64(bits).map { Double(bitPattern: $0) } ?? .nan }
    let schedule = try MemorySchedule(
        model: MemoryModel(parameters: history.read("parameters", as: [String].self).map(number)),
        retention: number(history.read("retention")), learningSteps: history.read("learningSteps"),
        relearningSteps: history.read("relearningSteps"))
    var card: ScheduledCard?
    let reviews = zip(try history.read("times", as: [Int64].self), try history.read("ratings", as: [Rating].self))
    return .array(
        reviews.map { time, rating in
            let next = schedule.card(card, after: rating, at: Instant(milliseconds: time))
            card = next
            let memory = [next.memory.stability, next.memory.difficulty].map { Int64($0.bitPattern) }
            return (memory + [next.due.milliseconds]).json
        })
}
