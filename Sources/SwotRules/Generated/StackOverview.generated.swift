// swift-format-ignore-file
// Generated from StackOverview.swift by scripts/calls. Run `make format`.

extension Pile {
    var json: JSON {
        var object = JSONObject()
        object.put("left", self.left)
        object.put("done", self.done)
        object.put("later", self.later)
        object.put("backAt", self.backAt)
        object.put("heldBack", self.heldBack)
        object.put("moreNew", self.moreNew)
        object.put("follows", self.follows)
        return object.json
    }
}

extension StackOverview {
    var json: JSON {
        var object = JSONObject()
        object.put("id", self.stack.id)
        object.put("title", self.stack.title)
        object.put("description", self.stack.description)
        object.put("tags", self.stack.tags)
        object.put("frontLanguage", self.stack.frontLanguage)
        object.put("backLanguage", self.stack.backLanguage)
        object.put("newPerDay", self.stack.newPerDay)
        object.put("starter", self.stack.starter)
        object.put("plan", self.stack.plan)
        object.put(membersOf: self.pile.json)
        object.put("cards", self.cards)
        object.put("levels", self.levels)
        object.put("stages", self.stages)
        object.put("notStarted", self.notStarted)
        object.put("shaky", self.shaky)
        object.put("suspended", self.suspended)
        object.put("day", self.day)
        object.put("levelsDue", self.levelsDue)
        object.put("minutes", self.minutes)
        object.put("started", self.started)
        object.put("examIn", self.examIn)
        object.put("bestMatch", self.bestMatch)
        return object.json
    }
}
