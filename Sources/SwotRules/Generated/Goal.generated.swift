// swift-format-ignore-file
// Generated from Goal.swift by scripts/calls. Run `make format`.

extension Goal {
    var json: JSON {
        var object = JSONObject()
        object.put("title", self.title)
        object.put("badge", self.badge)
        object.put("task", self.task)
        object.put("measure", self.measure)
        object.put("goal", self.goal)
        object.put("from", self.from)
        object.put("done", self.done)
        object.put("prize", self.prize)
        return object.json
    }
}
