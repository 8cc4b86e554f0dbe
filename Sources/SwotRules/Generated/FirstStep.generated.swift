// swift-format-ignore-file
// Generated from FirstStep.swift by scripts/calls. Run `make format`.

extension FirstStep {
    var json: JSON {
        var object = JSONObject()
        object.put("kind", self.kind)
        object.put("choice", self.choice)
        object.put("reason", self.reason)
        return object.json
    }
}
