// swift-format-ignore-file
// Generated from RoundCalls.swift by scripts/calls. Run `make format`.

extension Today {
    var json: JSON {
        var object = JSONObject()
        object.put("due", self.due)
        object.put("done", self.done)
        object.put("cards", self.cards)
        object.put("minutes", self.minutes)
        object.put("stacks", self.stacks)
        object.put("hasStudied", self.hasStudied)
        return object.json
    }
}

extension RoundView {
    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.pile.json)
        object.put("title", self.title)
        object.put("from", self.from)
        object.put("follows", self.follows)
        object.put("frontLanguage", self.frontLanguage)
        object.put("backLanguage", self.backLanguage)
        object.put("scheduler", self.scheduler)
        object.put("card", self.card)
        object.put("waits", self.waits)
        object.put("firstTime", self.firstTime)
        object.put("graduated", self.graduated)
        object.put("answers", self.answers)
        object.put("headway", self.headway)
        object.put("lastTurn", self.lastTurn)
        object.put("leech", self.leech)
        object.put("tricky", self.tricky)
        return object.json
    }
}
