// swift-format-ignore-file
// Generated from Pair.swift by scripts/calls. Run `make format`.

extension Face {
    var json: JSON {
        var object = JSONObject()
        object.put("text", self.text)
        object.put("rich", self.isRich)
        object.put("language", self.language)
        object.put("words", self.spoken)
        object.put("sounds", self.sounds)
        return object.json
    }
}
