// swift-format-ignore-file
// Generated from StackCalls.swift by scripts/calls. Run `make format`.

extension StackDetails {
    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.overview.json)
        object.put("calendar", self.calendar)
        object.put("standardCalendar", self.standardCalendar)
        return object.json
    }
}

extension StackChoice {
    var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("path", self.path)
        return object.json
    }
}
