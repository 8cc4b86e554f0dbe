// swift-format-ignore-file
// Generated from PracticePlan.swift by scripts/calls. Run `make format`.

extension PracticePlan {
    var json: JSON {
        var object = JSONObject()
        object.put("steps", self.steps)
        object.put("examIn", self.examIn)
        return object.json
    }
}

extension PracticePlan.Step {
    var json: JSON {
        var object = JSONObject()
        object.put("kind", self.kind)
        object.put("about", self.about)
        object.put("title", self.title)
        object.put("left", self.left)
        object.put("count", self.count)
        object.put("minutes", self.minutes)
        object.put("isDone", self.isDone)
        object.put("isForLater", self.isForLater)
        return object.json
    }
}
