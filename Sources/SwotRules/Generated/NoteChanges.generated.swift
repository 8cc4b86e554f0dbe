// swift-format-ignore-file
// Generated from NoteChanges.swift by scripts/calls. Run `make format`.

extension NoteChanges {
    init(json: JSON) throws(Invalid) {
        self.cards = try json.read("cards")
        self.removed = try json.read("removed")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("cards", self.cards)
        object.put("removed", self.removed)
        return object.json
    }
}

extension NoteChanges.Saved {
    init(json: JSON) throws(Invalid) {
        self.text = try CardText(json: json)
        self.card = try json.read("card")
        self.was = try json.read("was")
        self.origin = try json.read("origin")
    }

    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.text.json)
        object.put("card", unlessNull: self.card)
        object.put("was", unlessNull: self.was)
        object.put("origin", unlessNull: self.origin)
        return object.json
    }
}

extension NoteChanges.Removed {
    init(json: JSON) throws(Invalid) {
        self.card = try json.read("card")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("card", self.card)
        return object.json
    }
}
