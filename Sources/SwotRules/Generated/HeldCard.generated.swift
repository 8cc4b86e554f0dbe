// swift-format-ignore-file
// Generated from HeldCard.swift by scripts/calls. Run `make format`.

extension HeldCard {
    init(json: JSON) throws(Invalid) {
        self.id = try json.read("id")
        self.front = try json.read("front")
        self.back = try json.read("back")
        self.isRich = try json.read("rich", or: false)
        self.frontLanguage = try json.read("frontLanguage", or: "")
        self.backLanguage = try json.read("backLanguage", or: "")
        self.answer = try json.read("answer", or: "")
        self.wordings = try json.read("wordings", or: [])
    }

    var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("front", self.front)
        object.put("back", self.back)
        object.put("rich", unlessEmpty: self.isRich)
        object.put("frontLanguage", self.frontLanguage)
        object.put("backLanguage", self.backLanguage)
        object.put("answer", unlessEmpty: self.answer)
        object.put("wordings", unlessEmpty: self.wordings)
        return object.json
    }
}
