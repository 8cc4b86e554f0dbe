// swift-format-ignore-file
// Generated from SyncReply.swift by scripts/calls. Run `make format`.

extension SyncReply {
    init(json: JSON) throws(Invalid) {
        self.results = try json.read("results")
        self.cursor = try json.read("cursor")
        self.more = try json.read("more")
        self.startAgain = try json.read("startAgain")
        self.now = try json.read("now")
        self.stacks = try json.read("stacks")
        self.noteTypes = try json.read("noteTypes", or: [])
        self.cards = try json.read("cards")
        self.events = try json.read("events")
    }
}

extension SyncReply.Result {
    init(json: JSON) throws(Invalid) {
        self.id = try json.read("id")
        self.status = try json.read("status")
        self.detail = try json.read("detail", or: "")
    }
}
