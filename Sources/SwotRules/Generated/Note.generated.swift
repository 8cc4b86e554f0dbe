// swift-format-ignore-file
// Generated from Note.swift by scripts/calls. Run `make format`.

extension NamedFile {
    public init(json: JSON) throws(Invalid) {
        self.name = try json.read("name")
        self.id = try json.read("id")
    }

    public var json: JSON {
        var object = JSONObject()
        object.put("name", self.name)
        object.put("id", self.id)
        return object.json
    }
}
