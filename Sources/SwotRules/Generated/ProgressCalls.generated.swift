// swift-format-ignore-file
// Generated from ProgressCalls.swift by scripts/calls. Run `make format`.

extension PaperOutline {
    var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("at", self.at)
        object.put("paper", self.paper)
        object.put("title", self.title)
        object.put("score", self.score)
        object.put("total", self.total)
        object.put("seconds", self.seconds)
        object.put("sections", self.sections)
        object.put("isKeyedIn", self.isKeyedIn)
        object.put("percent", self.percent)
        return object.json
    }
}

extension PaperDetails {
    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.outline.json)
        object.put("answers", self.answers)
        return object.json
    }
}

extension AllCourseProgress {
    var json: JSON {
        var object = JSONObject()
        object.put("survey", self.survey)
        object.put("leads", self.leads)
        object.put("courses", self.courses)
        return object.json
    }
}

extension PackedDeeds {
    var json: JSON {
        var object = JSONObject()
        object.put("now", self.now)
        object.put("packed", self.packed)
        return object.json
    }
}
