// swift-format-ignore-file
// Generated from PaperPlan.swift by scripts/calls. Run `make format`.

extension PaperPlan {
    var json: JSON {
        var object = JSONObject()
        object.put("paper", self.name)
        object.put("title", self.title)
        object.put("minutes", self.minutes)
        object.put("count", self.count)
        object.put("sections", self.sections)
        return object.json
    }
}

extension PaperPlan.Section {
    var json: JSON {
        var object = JSONObject()
        object.put("title", self.title)
        object.put("minutes", self.minutes)
        object.put("count", self.count)
        return object.json
    }
}

extension PaperChoice {
    init(json: JSON) throws(Invalid) {
        self.paper = try json.read("paper")
        self.topics = try json.read("topics")
        self.count = try json.read("count")
        self.minutes = try json.read("minutes")
    }
}
