// swift-format-ignore-file
// Generated from LessonCalls.swift by scripts/calls. Run `make format`.

extension LessonIdea {
    var json: JSON {
        var object = JSONObject()
        object.put("parts", self.parts)
        object.put("rule", self.rule)
        return object.json
    }
}

extension LessonIdea.Part {
    var json: JSON {
        var object = JSONObject()
        object.put("text", unlessNull: self.text)
        object.put("picture", unlessNull: self.picture)
        return object.json
    }
}

extension SteppedExample {
    var json: JSON {
        var object = JSONObject()
        object.put("question", self.question)
        object.put("steps", self.steps)
        return object.json
    }
}

extension LessonExamples {
    var json: JSON {
        var object = JSONObject()
        object.put("worked", self.worked)
        object.put("toFinish", self.toFinish)
        return object.json
    }
}
