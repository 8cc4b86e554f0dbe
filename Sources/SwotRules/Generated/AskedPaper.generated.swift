// swift-format-ignore-file
// Generated from AskedPaper.swift by scripts/calls. Run `make format`.

extension AskedPaper {
    package init(json: JSON) throws(Invalid) {
        self.questions = try json.read("questions", or: [])
        self.examples = try json.read("examples", or: [])
        self.writing = try json.read("writing")
    }

    package var json: JSON {
        var object = JSONObject()
        object.put("questions", self.questions)
        object.put("examples", self.examples)
        object.put("writing", unlessNull: self.writing)
        return object.json
    }
}

extension AskedPaper.Writing {
    init(json: JSON) throws(Invalid) {
        self.task = try json.read("task")
        self.minutes = try json.read("minutes")
        self.planning = try json.read("planning")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("task", self.task)
        object.put("minutes", self.minutes)
        object.put("planning", self.planning)
        return object.json
    }
}

extension NewPaper {
    var json: JSON {
        var object = JSONObject()
        object.put("attempt", self.attempt)
        object.put("asked", self.asked)
        return object.json
    }
}
