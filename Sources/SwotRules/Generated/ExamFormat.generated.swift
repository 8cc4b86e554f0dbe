// swift-format-ignore-file
// Generated from ExamFormat.swift by scripts/calls. Run `make format`.

extension ExamFormat {
    public init(json: JSON) throws(Invalid) {
        self.id = try json.read("id")
        self.title = try json.read("title")
        self.about = try json.read("about", or: "")
        self.isMock = try json.read("isMock", or: false)
        self.sections = try json.read("sections")
        self.writing = try json.read("writing")
    }

    public var json: JSON {
        var object = JSONObject()
        object.put("id", self.id)
        object.put("title", self.title)
        object.put("about", self.about)
        object.put("isMock", self.isMock)
        object.put("sections", self.sections)
        object.put("writing", unlessNull: self.writing)
        return object.json
    }
}

extension ExamFormat.Block {
    init(json: JSON) throws(Invalid) {
        self.from = try json.read("from")
        self.count = try json.read("count", in: 1...100)
        self.types = try json.read("types")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("from", self.from)
        object.put("count", self.count)
        object.put("types", unlessNull: self.types)
        return object.json
    }
}

extension ExamFormat.Section {
    init(json: JSON) throws(Invalid) {
        self.title = try json.read("title")
        self.minutes = try json.read("minutes", in: 1...180)
        self.examples = try json.read("examples", in: 0...10, or: 0)
        self.blocks = try json.read("blocks")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("title", self.title)
        object.put("minutes", self.minutes)
        object.put("examples", self.examples)
        object.put("blocks", self.blocks)
        return object.json
    }
}

extension ExamFormat.Writing {
    init(json: JSON) throws(Invalid) {
        self.minutes = try json.read("minutes", in: 1...180)
        self.planning = try json.read("planning", in: 0...180, or: 0)
        self.tasks = try json.read("tasks")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("minutes", self.minutes)
        object.put("planning", self.planning)
        object.put("tasks", self.tasks)
        return object.json
    }
}

extension PaperChoice {
    init(json: JSON) throws(Invalid) {
        self.paper = try json.read("paper")
        self.format = try json.read("format")
        self.topics = try json.read("topics")
        self.count = try json.read("count")
        self.minutes = try json.read("minutes")
    }
}

extension FormatOutline {
    var json: JSON {
        var object = JSONObject()
        object.put("format", self.format)
        object.put("paper", self.paper)
        object.put("title", self.title)
        object.put("isMock", self.isMock)
        object.put("minutes", self.minutes)
        object.put("count", self.count)
        object.put("sections", self.sections)
        return object.json
    }
}

extension FormatOutline.Section {
    var json: JSON {
        var object = JSONObject()
        object.put("title", self.title)
        object.put("minutes", self.minutes)
        object.put("count", self.count)
        return object.json
    }
}
