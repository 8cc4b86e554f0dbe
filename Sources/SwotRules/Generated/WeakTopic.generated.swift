// swift-format-ignore-file
// Generated from WeakTopic.swift by scripts/calls. Run `make format`.

extension WeakTopic {
    package var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("title", self.title)
        object.put("level", self.level)
        object.put("right", self.right)
        object.put("total", self.total)
        return object.json
    }
}
