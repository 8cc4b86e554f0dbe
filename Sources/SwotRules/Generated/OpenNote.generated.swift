// swift-format-ignore-file
// Generated from OpenNote.swift by scripts/calls. Run `make format`.

extension OpenNote {
    var json: JSON {
        var object = JSONObject()
        object.put("note", self.note)
        object.put("isAlone", self.isAlone)
        return object.json
    }
}
