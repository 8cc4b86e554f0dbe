// swift-format-ignore-file
// Generated from CardEdit.swift by scripts/calls. Run `make format`.

extension CardPatch {
    public var json: JSON {
        var object = JSONObject()
        object.put("front", unlessNull: self.front)
        object.put("frontWas", unlessNull: self.frontWas)
        object.put("back", unlessNull: self.back)
        object.put("backWas", unlessNull: self.backWas)
        object.put("tags", unlessNull: self.tags)
        object.put("position", unlessNull: self.position)
        object.put("dismissed", unlessNull: self.dismissed)
        object.put("rich", unlessNull: self.isRich)
        object.put("toStack", unlessNull: self.stack)
        object.put("suspended", unlessNull: self.isSuspended)
        object.put("origin", unlessNull: self.origin)
        object.put("earlier", unlessNull: self.earlier)
        return object.json
    }
}
