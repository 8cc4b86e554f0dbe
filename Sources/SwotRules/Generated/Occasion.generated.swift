// swift-format-ignore-file
// Generated from Occasion.swift by scripts/calls. Run `make format`.

extension Occasion {
    public var json: JSON {
        var object = JSONObject()
        object.put("retry", self.isRetry)
        object.put("mends", unlessNull: self.mends)
        object.put("helped", unlessEmpty: self.isHelped)
        object.put("placement", unlessEmpty: self.isPlacement)
        return object.json
    }
}
