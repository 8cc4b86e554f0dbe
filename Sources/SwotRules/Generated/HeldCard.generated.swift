// swift-format-ignore-file
// Generated from HeldCard.swift by scripts/calls. Run `make format`.

extension HeldCard {
    init(json: JSON) throws(Invalid) {
        self.id = try json.read("id")
        self.front = try json.read("front")
        self.back = try json.read("back")
        self.tags = try json.read("tags", or: [])
        self.isRich = try json.read("rich", or: false)
        self.frontLanguage = try json.read("frontLanguage", or: "")
        self.backLanguage = try json.read("backLanguage", or: "")
        self.isDeleted = try json.read("deleted", or: false)
        self.origin = try json.read("origin", or: "")
        self.wordings = try json.read("wordings", or: [])
    }

    var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("front", self.front)
        object.put("back", self.back)
        object.put("tags", self.tags)
        object.put("rich", unlessEmpty: self.isRich)
        object.put("frontLanguage", self.frontLanguage)
        object.put("backLanguage", self.backLanguage)
        object.put("deleted", unlessEmpty: self.isDeleted)
        object.put("origin", unlessEmpty: self.origin)
        object.put("wordings", unlessEmpty: self.wordings)
        return object.json
    }
}
