// swift-format-ignore-file
// Generated from ExpectedScore.swift by scripts/calls. Run `make format`.

extension ExpectedScore {
    var json: JSON {
        var object = JSONObject()
        object.put("percent", self.percent)
        object.put("low", self.low)
        object.put("high", self.high)
        return object.json
    }
}
