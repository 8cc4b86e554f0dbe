// swift-format-ignore-file
// Generated from Difference.swift by scripts/calls. Run `make format`.

extension Difference {
    var json: JSON {
        var object = JSONObject()
        object.put("given", self.given)
        object.put("key", self.key)
        return object.json
    }
}

extension Difference.Run {
    var json: JSON {
        var object = JSONObject()
        object.put("text", self.text)
        object.put("differs", self.differs)
        return object.json
    }
}
