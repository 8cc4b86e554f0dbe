// swift-format-ignore-file
// Generated from CardNote.swift by scripts/calls. Run `make format`.

extension CardNote {
    var json: JSON {
        var object = JSONObject()
        object.put("kind", self.kind)
        object.put("front", self.front)
        object.put("back", self.back)
        object.put("tags", self.tags)
        return object.json
    }
}
