// swift-format-ignore-file
// Generated from StudyPlan.swift by scripts/calls. Run `make format`.

extension StudyPlan {
    public var json: JSON {
        var object = JSONObject()
        object.put("scheduler", self.scheduler)
        object.put("retention", self.retention)
        object.put("learningSteps", self.learningSteps)
        object.put("relearningSteps", self.relearningSteps)
        object.put("reviewsPerDay", self.reviewsPerDay)
        object.put("parameters", unlessNull: self.parameters)
        object.put(membersOf: self.exam.json)
        object.put("longestWait", self.longestWait)
        object.put("countsNew", self.countsNew)
        object.put("partsSiblings", self.partsSiblings)
        object.put("spreadsLoad", self.spreadsLoad)
        object.put("mixesStacks", self.mixesStacks)
        object.put("leechAfter", self.leechAfter)
        object.put("suspendsLeeches", self.suspendsLeeches)
        object.put("catchUpBy", unlessNull: self.catchUpBy)
        object.put("inherits", self.inherits)
        object.put("preset", unlessNull: self.preset)
        return object.json
    }
}

extension StudyPlan.Exam {
    var json: JSON {
        var object = JSONObject()
        object.put("exam", self.day)
        object.put("examChosenOn", self.chosenOn)
        return object.json
    }
}
