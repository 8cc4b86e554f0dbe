// swift-format-ignore-file
// Generated from Idea.swift by scripts/calls. Run `make format`.

extension Idea {
    var json: JSON {
        var object = JSONObject()
        object.put("kind", self.kind)
        object.put("stack", self.stack)
        return object.json
    }
}

extension Idea.Stack {
    init(json: JSON) throws(Invalid) {
        self.cards = try json.read("cards")
        self.suspended = try json.read("suspended")
        self.moreNew = try json.read("moreNew")
    }
}
