// swift-format-ignore-file
// Generated from Replacement.swift by scripts/calls. Run `make format`.

extension ReplaceRequest {
    init(json: JSON) throws(Invalid) {
        self.find = try json.read("find")
        self.replacement = try json.read("replacement")
        self.field = try json.read("field")
        self.inTags = try json.read("inTags", or: false)
        self.matchesCase = try json.read("matchesCase", or: false)
        self.isPattern = try json.read("isPattern", or: false)
    }
}
