// swift-format-ignore-file
// Generated from PracticeRecord.swift by scripts/calls. Run `make format`.

extension PracticeRecord {
    package init(json: JSON) throws(Invalid) {
        self.today = try json.read("today")
        self.results = try json.read("results", or: [])
        self.lessons = try json.read("lessons", or: [])
        self.papers = try json.read("papers", or: [])
        self.aim = try json.read("aim")
        self.sharesLevels = try json.read("sharesLevels", or: false)
    }

    package var json: JSON {
        var object = JSONObject()
        object.put("today", self.today)
        object.put("results", self.results)
        object.put("lessons", self.lessons)
        object.put("papers", self.papers)
        object.put("aim", self.aim)
        object.put("sharesLevels", self.sharesLevels)
        return object.json
    }
}

extension PracticeRecord.Visit {
    init(json: JSON) throws(Invalid) {
        self.name = try json.read("name")
        self.day = try json.read("day")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("name", self.name)
        object.put("day", self.day)
        return object.json
    }
}
