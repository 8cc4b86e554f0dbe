// swift-format-ignore-file
// Generated from CardText.swift by scripts/calls. Run `make format`.

extension CardText {
    public var json: JSON {
        var object = JSONObject()
        object.put("front", self.front)
        object.put("back", self.back)
        object.put("tags", self.tags)
        object.put("rich", unlessEmpty: self.isRich)
        return object.json
    }
}
