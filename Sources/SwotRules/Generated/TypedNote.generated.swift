// swift-format-ignore-file
// Generated from TypedNote.swift by scripts/calls. Run `make format`.

extension TypedNote {
    init(json: JSON) throws(Invalid) {
        self.type = try json.read("type")
        self.fields = try json.read("fields")
        self.tags = try json.read("tags")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("type", self.type)
        object.put("fields", self.fields)
        object.put("tags", self.tags)
        return object.json
    }
}
