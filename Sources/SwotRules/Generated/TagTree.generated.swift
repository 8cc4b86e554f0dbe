// swift-format-ignore-file
// Generated from TagTree.swift by scripts/calls. Run `make format`.

extension TagBranch {
    var json: JSON {
        var object = JSONObject()
        object.put("tag", self.tag)
        object.put("title", self.title)
        object.put("cards", self.cards)
        object.put("hasBranches", self.hasBranches)
        return object.json
    }
}
