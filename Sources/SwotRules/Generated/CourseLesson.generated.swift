// swift-format-ignore-file
// Generated from CourseLesson.swift by scripts/calls. Run `make format`.

extension Lesson {
    public init(json: JSON) throws(Invalid) {
        self.id = try json.read("id")
        self.title = try json.read("title")
        self.minutes = try json.read("minutes", in: Self.possibleMinutes)
        self.pages = try json.read("pages")
        self.facts = try json.read("facts", or: [])
        self.quiz = try json.read("quiz")
    }

    public var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("title", self.title)
        object.put("minutes", self.minutes)
        object.put("pages", self.pages)
        object.put("facts", self.facts)
        object.put("quiz", self.quiz)
        return object.json
    }
}

extension LessonPage {
    public var json: JSON {
        var object = JSONObject()
        object.put("title", self.title)
        object.put("content", self.content)
        return object.json
    }
}

extension QuizQuestion {
    public init(json: JSON) throws(Invalid) {
        self.id = try json.read("id")
        self.question = try json.read("question")
    }

    public var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("question", self.question)
        return object.json
    }
}
