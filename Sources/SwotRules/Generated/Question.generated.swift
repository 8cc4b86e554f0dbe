// swift-format-ignore-file
// Generated from Question.swift by scripts/calls. Run `make format`.

extension Passage {
    public init(json: JSON) throws(Invalid) {
        self.title = try json.read("title")
        self.paragraphs = try json.read("paragraphs")
    }

    public var json: JSON {
        var object = JSONObject()
        object.put("title", self.title)
        object.put("paragraphs", self.paragraphs)
        return object.json
    }
}
