// swift-format-ignore-file
// Generated from Difficulties.swift by scripts/calls. Run `make format`.

extension Difficulties {
    package init(json: JSON) throws(Invalid) {
        self.topics = try json.read("topics", or: [])
    }

    package var json: JSON {
        var object = JSONObject()
        object.put("topics", self.topics)
        return object.json
    }
}

extension Difficulties.Topic {
    init(json: JSON) throws(Invalid) {
        self.type = try json.read("type")
        self.numbers = try json.read("numbers")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("type", self.type)
        object.put("numbers", self.numbers)
        return object.json
    }
}
