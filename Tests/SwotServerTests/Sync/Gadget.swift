import SwotRules

/// A signed-in device, running the same rules as the web app.
final class Gadget {
    /// Seconds by which its clock is wrong.
    var clockError = 0
    private let owner: Caller
    private var desk = Desk { 0 }
    private var dice: Dice
    private var stored: [String: JSON] = [:]
    private var saves: [JSON] = []
    private var id = JSON.null

    init(_ owner: Caller, seed: UInt64) {
        self.owner = owner
        dice = Dice(seed: seed)
        restart()
    }

    func restart() {
        desk = Desk { [unowned self] in dice.next() }
        id = (try? call("open", ["device": id])) ?? .null
        _ = try? call("load", ["records": .array(stored.sorted { $0.key < $1.key }.map(\.value))])
    }

    func damage(_ key: String, with text: String) { stored[key] = [key.json, text.json] }

    var storedTexts: [String] { stored.values.map(\.text) }

    /// A tab that was open all along, and has heard of everything that this one stored.
    func otherTab() throws -> Gadget {
        let tab = Gadget(owner, seed: 0)
        for records in saves { try tab.call("load", ["records": records]) }
        return tab
    }

    @discardableResult
    func call(_ name: String, _ arguments: JSON = [:], attachment: [UInt8] = []) throws -> JSON {
        let now = owner.school.now.adding(seconds: clockError)
        let request = arguments.adding(["call": name.json, "now": now.milliseconds.json, "utcOffset": 0.json])
        let reply = desk.respond(to: request.bytes, attachment: attachment)
        if !reply["error"].isNull { throw Invalid(try reply["error"].read("code"), try reply["error"].read("message")) }
        saves.append(reply["save"])
        for record in try reply.read("save", as: [Record].self) {
            stored[record.key] = record.value.isNull ? nil : record.json
        }
        return try JSON(parsing: reply["result"].bytes)
    }

    /// Says whether the device wants to sync again.
    @discardableResult
    func hear(_ reply: JSON, to request: JSON) throws -> Bool {
        try call("syncReply", ["cursor": request["cursor"]], attachment: reply.bytes).read("again")
    }

    /// One request and its reply. Says whether the device wants to sync again.
    @discardableResult
    func exchange() async throws -> Bool {
        let request = try call("syncRequest")
        return try await hear(owner.post("sync", request).json, to: request)
    }

    /// Syncs until every device has heard from every other.
    static func settle(_ gadgets: [Gadget]) async throws {
        for gadget in gadgets + gadgets { while try await gadget.exchange() {} }
    }

    func stacks() throws -> [JSON] { try [JSON](json: call("stacks")).map { ["stack": $0["id"]] } }

    func cards(in stack: JSON) throws -> [JSON] { try call("cards", stack.adding(["limit": 1000.json])).read("items") }

    /// Every screen that the learner could open.
    func everything() throws -> String {
        var screens = [try call("today")]
        for stack in try stacks() {
            screens +=
                try [call("stack", stack), call("round", stack)]
                + cards(in: stack).map { try call("card", ["card": $0["id"]]) }
        }
        return screens.json.text
    }
}
