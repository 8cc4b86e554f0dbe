// swift-format-ignore-file
// Generated from TaughtWord.swift by scripts/calls. Run `make format`.

extension TaughtWord {
    public init(json: JSON) throws(Invalid) {
        self.word = try json.read("word")
        self.meaning = try json.read("meaning")
        self.example = try json.read("example")
    }

    public var json: JSON {
        var object = JSONObject()
        object.put("word", self.word)
        object.put("meaning", self.meaning)
        object.put("example", self.example)
        return object.json
    }
}
