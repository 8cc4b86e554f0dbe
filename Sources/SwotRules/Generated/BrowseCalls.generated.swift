// swift-format-ignore-file
// Generated from BrowseCalls.swift by scripts/calls. Run `make format`.

extension ListedCard {
    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.card.json)
        object.put("index", self.index)
        object.put("dueIn", self.dueIn)
        return object.json
    }
}

extension ListedCards {
    var json: JSON {
        var object = JSONObject()
        object.put("items", self.items)
        object.put("total", self.total)
        return object.json
    }
}

extension BulkRequest {
    init(json: JSON) throws(Invalid) {
        self.change = try json.read("change")
        self.tags = try json.read("tags")
        self.stack = try json.read("stack")
    }
}

extension BulkResult {
    var json: JSON {
        var object = JSONObject()
        object.put("undo", self.undo)
        object.put("followed", self.followed)
        return object.json
    }
}
