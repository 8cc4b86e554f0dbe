// swift-format-ignore-file
// Generated from QuestionRef.swift by scripts/calls. Run `make format`.

extension QuestionRef {
    public var json: JSON {
        var object = JSONObject()
        object.put("type", self.type)
        object.put("seed", self.seed)
        object.put("difficulty", self.difficulty)
        object.put("key", self.key)
        object.put("skill", unlessEmpty: self.skill)
        object.put("odds", unlessNull: self.odds)
        return object.json
    }
}
