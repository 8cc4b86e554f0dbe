import SwotRules
import Testing

/// A signed-in device, running the same rules as the web app.
final class Gadget {
    /// Seconds by which its clock is wrong.
    var clockError = 0
    private let owner: Caller
    private var module = StudyModule { 0 }
    private var dice: Dice
    private var stored: [String: String] = [:]
    private var damaged: Set<String> = []
    /// The records of each write, as keys and texts. One with no text is a deletion.
    private var saves: [[(key: String, text: String?)]] = []
    private var id = JSON.null

    init(_ owner: Caller, seed: UInt64) {
        self.owner = owner
        dice = Dice(seed: seed)
        restart()
    }

    func restart() {
        module = StudyModule { [unowned self] in dice.next() }
        #expect(throws: Never.self) {
            id = try call("open", ["device": id])
            try load(stored.sorted { $0.key < $1.key }.map { ($0.key, $0.value) })
        }
    }

    private func load(_ records: [(key: String, text: String?)]) throws {
        try call("load", attachment: records.flatMap { "\($0.key)\0\($0.text ?? "")\0".utf8 })
        #expect(try damaged.isSuperset(of: call("outbox").read("unreadable", as: [String].self)))
    }

    func damage(_ key: String, with text: String) {
        stored[key] = text
        damaged.insert(key)
    }

    var storedTexts: [String] { stored.map { [$0.key, $0.value].json.text } }

    /// A tab that was open all along, and has heard of everything that this one stored.
    func otherTab() throws -> Gadget {
        let tab = Gadget(owner, seed: 0)
        for records in saves { try tab.load(records) }
        return tab
    }

    @discardableResult
    func call(_ name: String, _ arguments: JSON = [:], attachment: [UInt8] = []) throws -> JSON {
        let now = owner.school.now.adding(seconds: clockError)
        let request = arguments.adding(["call": name.json, "now": now.milliseconds.json, "utcOffset": 0.json])
        let reply = module.respond(to: request.bytes, attachment: attachment)
        if !reply["error"].isNull {
            throw Invalid(
                try #require(ErrorCode(rawValue: reply["error"].read("code"))),
                try Sentence(json: reply["error"]["words"]))
        }
        let records = try reply.read("save", as: [[String?]].self).map { (key: try #require($0[0]), text: $0[1]) }
        if !records.isEmpty { saves.append(records) }
        for record in records { stored[record.key] = record.text }
        return try JSON(parsing: reply["result"].bytes)
    }

    /// Opens a card in the editor, changes its sides and saves it, by the calls that the editor makes.
    func edit(_ card: JSON, front: JSON, back: JSON? = nil) throws {
        func editor(_ request: JSON) throws -> JSON {
            let reply = CardModule.respond(to: request.bytes)
            try #require(reply["error"].isNull, "\(reply.text)")
            return reply["result"]
        }
        let cards = try call("siblings", ["card": card])
        let opened = try editor(["call": "openNote", "cards": cards])["note"]
        let note = JSON.fields(["front": front, "back": back ?? .null]).adding(opened)
        let changes = try editor(["call": "noteChanges", "cards": cards, "note": note, "name": "note"])
        try call("saveNote", changes.adding(["stack": call("card", ["card": card])["stack"]]))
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
