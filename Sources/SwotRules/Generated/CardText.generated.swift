// swift-format-ignore-file
// Generated from CardText.swift by scripts/calls. Run `make format`.

extension ExtraField {
    init(json: JSON) throws(Invalid) {
        self.name = try json.read("name")
        self.text = try json.read("text")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("name", self.name)
        object.put("text", self.text)
        return object.json
    }
}

extension CardText {
    public var json: JSON {
        var object = JSONObject()
        object.put("front", self.front)
        object.put("back", self.back)
        object.put("tags", self.tags)
        object.put("rich", unlessEmpty: self.isRich)
        object.put("more", unlessEmpty: self.more)
        return object.json
    }
}
