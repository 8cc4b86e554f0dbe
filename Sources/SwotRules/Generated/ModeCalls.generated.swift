// swift-format-ignore-file
// Generated from ModeCalls.swift by scripts/calls. Run `make format`.

extension Hand {
    var json: JSON {
        var object = JSONObject()
        object.put("cards", self.cards)
        object.put("unseen", self.unseen)
        return object.json
    }
}

extension DealRequest {
    init(json: JSON) throws(Invalid) {
        self.stack = try json.read("stack")
        self.search = try json.read("search", or: "")
        self.mode = try json.read("mode")
        self.seed = try json.read("seed")
        self.seen = try json.read("seen", or: [])
        self.isShuffled = try json.read("isShuffled", or: true)
    }
}
