// swift-format-ignore-file
// Generated from SavedSearch.swift by scripts/calls. Run `make format`.

extension SavedSearch {
    public var json: JSON {
        var object = JSONObject()
        object.put("name", self.name)
        object.put("search", self.search)
        return object.json
    }
}
