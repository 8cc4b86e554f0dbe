// swift-format-ignore-file
// Generated from Attempt.swift by scripts/calls. Run `make format`.

extension Attempt {
    var json: JSON {
        var object = JSONObject()
        object.put("paper", self.paper)
        object.put("title", self.title)
        object.put("sections", self.sections)
        object.put("questions", self.questions)
        object.put("given", self.given)
        object.put("flagged", self.flagged)
        object.put("section", self.section)
        object.put("begunAt", self.begunAt)
        object.put("place", self.place)
        object.put("secondsSpent", self.secondsSpent)
        return object.json
    }
}

extension Attempt.Section {
    var json: JSON {
        var object = JSONObject()
        object.put("title", self.title)
        object.put("seconds", self.seconds)
        object.put("first", self.first)
        object.put("count", self.count)
        return object.json
    }
}

extension Attempt.Step {
    init(json: JSON) throws(Invalid) {
        switch try json.read("do", as: String.self) {
        case "begin": self = .begin
        case "flag": self = .flag
        case "finish": self = .finish
        case "wait": self = .wait
        case "answer": self = .answer(given: try json.read("given"))
        case "go": self = .go(place: try json.read("place"))
        default: throw .expected("one of begin, flag, finish, wait, answer, go")
        }
    }
}
