// swift-format-ignore-file
// Generated from Survey.swift by scripts/calls. Run `make format`.

extension Survey {
    public var json: JSON {
        var object = JSONObject()
        object.put("student", self.student)
        object.put("interests", self.interests)
        object.put("knows", self.knows)
        object.put("goals", self.goals)
        object.put("formats", self.formats)
        object.put("medium", self.medium)
        object.put("reminder", self.reminder)
        return object.json
    }
}
