// swift-format-ignore-file
// Generated from SearchCalls.swift by scripts/calls. Run `make format`.

extension SearchFilter {
    init(json: JSON) throws(Invalid) {
        self.key = try json.read("key")
        self.value = try json.read("value")
        self.isNegated = try json.read("isNegated", or: false)
    }
}

extension ReplacePreview {
    var json: JSON {
        var object = JSONObject()
        object.put("notes", self.notes)
        object.put("examples", self.examples)
        return object.json
    }
}

extension ReplacePreview.Example {
    var json: JSON {
        var object = JSONObject()
        object.put("before", self.before)
        object.put("after", self.after)
        return object.json
    }
}
