import SwotRules

/// What the web app does with the rules.
extension Persona {
    @discardableResult
    func call(_ name: String, _ arguments: JSON = [:], attachment: [UInt8] = []) throws -> JSON {
        let request = arguments.adding([
            "call": name.json, "now": clock.now.milliseconds.json, "utcOffset": clock.utcOffset.json,
        ])
        let reply = rules.respond(to: request.bytes, attachment: attachment)
        guard reply["error"].isNull else { throw refusal(of: name, because: reply["error"]["message"]) }
        return reply["result"]
    }

    func record(_ type: EventType, _ members: JSON) throws {
        try call("record", ["event": members.adding(["type": type.json])])
    }

    func sync() async throws {
        var again = true
        while again {
            let request = try call("syncRequest")
            let reply = try await post("sync", request)
            for result in try reply.read("results", as: [JSON].self) where !result["detail"].isNull {
                throw refusal(of: "an event", because: result["detail"])
            }
            again = try call("syncReply", ["cursor": request["cursor"]], attachment: reply.bytes).read("again")
        }
    }

    /// Adds a stack and sends it to the server. Gives its id.
    @discardableResult
    func add(_ stack: JSON, newPerDay: Int, scheduler: StudyPlan.Scheduler = .leitner) async throws -> String {
        let choices: JSON = ["newPerDay": newPerDay.json, "plan": ["scheduler": scheduler.json]]
        let id = try String(json: call("addStack", stack.adding(choices)))
        try await sync()
        return id
    }
}
