// swift-format-ignore-file
// Generated from PupilReport.swift by scripts/calls. Run `make format`.

extension PupilReport {
    package var json: JSON {
        var object = JSONObject()
        object.put("isBegun", self.isBegun)
        object.put("mock", self.mock)
        object.put("examIn", self.examIn)
        object.put("subjects", self.subjects)
        return object.json
    }
}

extension PupilReport.Topic {
    var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("title", self.title)
        object.put("level", self.level)
        object.put("answers", self.answers)
        return object.json
    }
}

extension PupilReport.Raiser {
    var json: JSON {
        var object = JSONObject()
        object.put("kind", self.kind)
        object.put("id", self.id)
        object.put("title", self.title)
        object.put("gain", self.gain)
        return object.json
    }
}

extension PupilReport.Part {
    var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("title", self.title)
        object.put("expected", self.expected)
        object.put("weeks", self.weeks)
        object.put("monthAgo", self.monthAgo)
        object.put("raisers", self.raisers)
        object.put("topics", self.topics)
        return object.json
    }
}
