// swift-format-ignore-file
// Generated from NotePatch.swift by scripts/calls. Run `make format`.

extension NotePatch {
    public var json: JSON {
        var object = JSONObject()
        object.put("changes", unlessEmpty: self.changes)
        object.put("rich", unlessNull: self.isRich)
        object.put("tags", unlessNull: self.tags)
        object.put("noteType", unlessNull: self.type)
        object.put("dismissed", unlessNull: self.dismissed)
        object.put("droppedFiles", unlessNull: self.droppedFiles)
        object.put("siblings", unlessEmpty: self.siblings)
        return object.json
    }
}

extension NotePatch.Rewording {
    init(json: JSON) throws(Invalid) {
        self.field = try json.read("field", in: 0...199)
        self.text = try json.read("text")
        self.was = try json.read("was")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("field", self.field)
        object.put("text", self.text)
        object.put("was", unlessNull: self.was)
        return object.json
    }
}
