// swift-format-ignore-file
// Generated from JudgedWording.swift by scripts/calls. Run `make format`.

extension JudgedWording {
    public var json: JSON {
        var object = JSONObject()
        object.put("card", self.card)
        object.put("key", self.key)
        object.put("typed", self.typed)
        object.put("right", self.isRight)
        return object.json
    }
}
