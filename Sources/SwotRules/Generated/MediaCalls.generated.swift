// swift-format-ignore-file
// Generated from MediaCalls.swift by scripts/calls. Run `make format`.

extension SpokenSide {
    var json: JSON {
        var object = JSONObject()
        object.put("words", self.words)
        object.put("language", self.language)
        return object.json
    }
}

extension SpokenSides {
    var json: JSON {
        var object = JSONObject()
        object.put("front", self.front)
        object.put("back", self.back)
        return object.json
    }
}
