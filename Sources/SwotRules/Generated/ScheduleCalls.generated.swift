// swift-format-ignore-file
// Generated from ScheduleCalls.swift by scripts/calls. Run `make format`.

extension MarkRequest {
    init(json: JSON) throws(Invalid) {
        self.mark = try json.read("mark")
        self.flag = try json.read("flag", in: 0...7, or: 0)
        self.days = try json.read("days", in: 0...36_500, or: 0)
    }
}

extension CatchUpChoice {
    var json: JSON {
        var object = JSONObject()
        object.put("days", self.days)
        object.put("cards", self.cards)
        object.put("minutes", self.minutes)
        return object.json
    }
}
