// swift-format-ignore-file
// Generated from ExamAim.swift by scripts/calls. Run `make format`.

extension ExamAim {
    public var json: JSON {
        var object = JSONObject()
        object.put("paper", self.paper)
        object.put("date", self.date)
        object.put("minutes", self.minutes)
        return object.json
    }
}
