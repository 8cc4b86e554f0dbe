// swift-format-ignore-file
// Generated from ProgressReport.swift by scripts/calls. Run `make format`.

extension ProgressReport {
    var json: JSON {
        var object = JSONObject()
        object.put("overall", self.overall)
        object.put("sittings", self.latestSittings)
        object.put("parts", self.parts)
        object.put("weakest", self.weakest)
        object.put("message", self.message)
        return object.json
    }
}

extension ProgressReport.Tally {
    var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("title", self.title)
        object.put("right", self.right)
        object.put("wrong", self.wrong)
        object.put("blank", self.blank)
        object.put("total", self.total)
        object.put("percent", self.percent)
        return object.json
    }
}
