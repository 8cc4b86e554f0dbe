// swift-format-ignore-file
// Generated from Marking.swift by scripts/calls. Run `make format`.

extension Marking {
    var json: JSON {
        var object = JSONObject()
        object.put("mark", self.mark)
        object.put("difference", self.difference)
        return object.json
    }
}
