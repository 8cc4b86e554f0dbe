// swift-format-ignore-file
// Generated from StackUpdate.swift by scripts/calls. Run `make format`.

extension KnownStack {
    init(json: JSON) throws(Invalid) {
        self.id = try json.read("id")
        self.name = try json.read("name")
        self.cards = try json.read("cards")
    }
}

extension KnownStack.Card {
    init(json: JSON) throws(Invalid) {
        self.id = try json.read("id")
        self.text = try CardText(json: json)
    }
}

extension StackUpdate {
    var json: JSON {
        var object = JSONObject()
        object.put("stack", self.stack)
        object.put("name", self.name)
        object.put("added", self.added)
        object.put("changes", self.changes)
        object.put("unchanged", self.unchanged)
        object.put("clashes", self.clashes)
        return object.json
    }
}

extension StackUpdate.Change {
    var json: JSON {
        var object = JSONObject()
        object.put("card", self.card)
        object.put("before", self.before)
        object.put("after", self.after)
        return object.json
    }
}
