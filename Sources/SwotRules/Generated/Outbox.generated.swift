// swift-format-ignore-file
// Generated from Outbox.swift by scripts/calls. Run `make format`.

extension Outbox.Tally {
    var json: JSON {
        var object = JSONObject()
        object.put("answers", self.answers)
        object.put("cards", self.cards)
        object.put("other", self.other)
        return object.json
    }
}
