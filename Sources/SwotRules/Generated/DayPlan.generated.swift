// swift-format-ignore-file
// Generated from DayPlan.swift by scripts/calls. Run `make format`.

extension DayPlan {
    var json: JSON {
        var object = JSONObject()
        object.put("steps", self.steps)
        object.put("minutes", self.minutes)
        return object.json
    }
}

extension DayPlan.Step {
    var json: JSON {
        var object = JSONObject()
        object.put("index", self.index)
        object.put("minutes", self.minutes)
        object.put("fits", self.fits)
        object.put("isInRun", self.isInRun)
        return object.json
    }
}
