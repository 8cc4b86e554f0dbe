// swift-format-ignore-file
// Generated from PracticeRecordCalls.swift by scripts/calls. Run `make format`.

extension Mistakes {
    var json: JSON {
        var object = JSONObject()
        object.put("due", self.due)
        object.put("later", self.later)
        object.put("mastered", self.mastered)
        object.put("next", self.next)
        object.put("mends", self.mends)
        object.put("minutes", self.minutes)
        object.put("daysToWait", self.daysToWait)
        return object.json
    }
}

extension PracticeChoices {
    var json: JSON {
        var object = JSONObject()
        object.put("aim", self.aim)
        object.put("sharesLevels", self.sharesLevels)
        return object.json
    }
}
