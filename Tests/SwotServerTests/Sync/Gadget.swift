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

    func store(_ key: String, _ text: String) { stored[key] = text }

    func damage(_ key: String, with text: String) {
        store(key, text)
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
        try edit(card, fields: [0: front, 1: back].compactMapValues(\.self))
    }

    func edit(_ card: JSON, fields changed: [Int: JSON], type: JSON = .null) throws {
        let found = try call("openNote", ["card": card])
        let fields = try found["note"].read("fields", as: [JSON].self).enumerated().map { changed[$0] ?? $1 }
        let note = JSON.fields(["fields": .array(fields), "type": type]).adding(found["note"])
        let stack = try call("card", ["card": card])["stack"]
        try call("saveNote", ["stack": stack, "card": card, "opened": found["opened"], "note": note])
    }

    /// Writes a new note in the editor.
    func write(_ type: JSON, _ fields: [String], in stack: JSON) throws {
        try call("saveNote", stack.adding(["note": ["type": type, "fields": fields.json, "tags": []]]))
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
        var screens = [try call("today"), try call("noteTypes")]
        for stack in try stacks() {
            screens +=
                try [call("stack", stack), call("round", stack)]
                + cards(in: stack).flatMap { card in
                    try ["card", "openNote"].map { try call($0, ["card": card["id"]]) }
                }
        }
        return screens.json.text
    }
}
