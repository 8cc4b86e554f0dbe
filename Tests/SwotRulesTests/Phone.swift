import SwotRules
import Testing

/// A guest's device, driven through the same calls as the web app makes.
final class Phone {
    var now = Instant("2026-03-02T16:00:00Z")!
    var utcOffset = 0
    private var module: StudyModule
    private var stored: [String: String] = [:]
    private var dice = Dice(seed: 7)

    init() {
        module = StudyModule { 0 }
        restart()
    }

    /// Closes the browser and opens it again.
    func restart() {
        module = StudyModule { [unowned self] in dice.next() }
        #expect(throws: Never.self) { try load(stored.map { ($0.key, $0.value) }) }
    }

    /// Takes in keys and texts as if from its storage, all of which must be readable.
    func load(_ records: [(key: String, text: String)]) throws {
        try call("load", attachment: records.flatMap { "\($0.key)\0\($0.text)\0".utf8 })
        now = now.adding(seconds: -1)
        #expect(try call("outbox").read("unreadable") == [String]())
    }

    @discardableResult
    func call(_ name: String, _ arguments: JSON = [:], attachment: [UInt8] = []) throws -> JSON {
        now = now.adding(seconds: 1)
        let request = arguments.adding(["call": name.json, "now": now.milliseconds.json, "utcOffset": utcOffset.json])
        let reply = module.respond(to: request.bytes, attachment: attachment)
        if !reply["error"].isNull {
            throw Invalid(
                try #require(ErrorCode(rawValue: reply["error"].read("code"))),
                try Sentence(json: reply["error"]["words"]))
        }
        for record in try reply.read("save", as: [[String?]].self) { stored[try #require(record[0])] = record[1] }
        return reply["result"]
    }

    /// Asks the rewards module about all that this guest has done.
    func rewards(_ name: String = "rewards", _ arguments: JSON = [:]) throws -> JSON {
        let packed: String = try call("deeds", ["since": 0.json]).read("packed")
        let reply = RewardModule.respond(
            to: arguments.adding(["call": name.json]).bytes, attachment: Array(packed.utf8))
        try #require(reply["error"].isNull, "\(reply.text)")
        return reply["result"]
    }

    func sleep(days: Int) { now = now.adding(seconds: days * 86_400) }

    /// Makes a stack whose cards' fronts are these, and gives the argument that names it.
    func stack(_ fronts: [String], _ fields: JSON = [:]) throws -> JSON {
        let cards = fronts.map { ["front": $0.json, "back": ($0 + "!").json] as JSON }
        return ["stack": try call("addStack", fields.adding(["title": "Words", "cards": .array(cards)]))]
    }

    func top(of stack: JSON) throws -> String? { try String?(json: call("round", stack)["card"]["front"]) }

    /// Answers the card on top of the pile, and gives its front.
    @discardableResult
    func answer(_ rating: Rating, in stack: JSON) throws -> String {
        let card = try call("round", stack)["card"]
        try call("answer", ["card": card["id"], "rating": rating.json])
        return try card.read("front")
    }

    /// Passes every card that is due, and gives their fronts.
    @discardableResult
    func finishRound(in stack: JSON) throws -> [String] {
        var seen: [String] = []
        while try top(of: stack) != nil { seen.append(try answer(.good, in: stack)) }
        return seen
    }

    func levels(of stack: JSON) throws -> [Int] { try call("stack", stack).read("levels") }
    func day(of stack: JSON) throws -> Int { try call("stack", stack).read("day") }

    func cards(in stack: JSON, _ filter: JSON = [:]) throws -> [JSON] {
        try call("cards", stack.adding(filter).adding(["limit": 1000.json])).read("items")
    }

    func fronts(in stack: JSON, _ filter: JSON = [:]) throws -> [String] {
        try cards(in: stack, filter).map { try $0.read("front") }
    }
}
