// swift-format-ignore-file
// Generated from CardListing.swift by scripts/calls. Run `make format`.

extension CardQuery {
    init(json: JSON) throws(Invalid) {
        self.stack = try json.read("stack")
        self.search = try json.read("search", or: "")
        self.tag = try json.read("tag")
        self.level = try json.read("level")
        self.stage = try json.read("stage")
        self.show = try json.read("show", or: Show.all)
        self.sort = try json.read("sort", or: Sort.order)
        self.isReversed = try json.read("reversed", or: false)
    }
}
