// swift-format-ignore-file
// Generated from Stack.swift by scripts/calls. Run `make format`.

extension StackFields {
    public var json: JSON {
        var object = JSONObject()
        object.put("title", unlessNull: self.title)
        object.put("parent", unlessNull: self.parent)
        object.put("description", unlessNull: self.description)
        object.put("tags", unlessNull: self.tags)
        object.put("frontLanguage", unlessNull: self.frontLanguage)
        object.put("backLanguage", unlessNull: self.backLanguage)
        object.put("newPerDay", unlessNull: self.newPerDay)
        object.put("calendar", unlessNull: self.calendar)
        object.put("starter", unlessNull: self.starter)
        object.put("plan", unlessNull: self.plan)
        object.put("bestMatch", unlessNull: self.bestMatch)
        return object.json
    }
}
