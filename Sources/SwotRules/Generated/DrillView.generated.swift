// swift-format-ignore-file
// Generated from DrillView.swift by scripts/calls. Run `make format`.

extension DrillView {
    var json: JSON {
        var object = JSONObject()
        object.put("cards", self.cards)
        object.put("done", self.done)
        object.put("total", self.total)
        object.put("turn", self.turn)
        object.put("ask", self.ask)
        object.put("marked", self.marked)
        object.put("result", self.result)
        object.put("reviews", self.reviews)
        object.put("wordings", self.wordings)
        return object.json
    }
}

extension DrillView.Result {
    var json: JSON {
        var object = JSONObject()
        object.put("right", self.right)
        object.put("unsure", self.unsure)
        object.put("turns", self.turns)
        return object.json
    }
}

extension DrillView.Review {
    var json: JSON {
        var object = JSONObject()
        object.put("card", self.card)
        object.put("rating", self.rating)
        return object.json
    }
}

extension AskView {
    var json: JSON {
        var object = JSONObject()
        object.put("card", self.card)
        object.put("form", self.form)
        object.put("prompt", self.prompt)
        object.put("reveal", self.reveal)
        object.put("options", self.options)
        object.put("expected", self.expected)
        object.put("canBeDrawn", self.canBeDrawn)
        object.put("cue", self.cue)
        object.put("recording", self.recording)
        return object.json
    }
}

extension TurnView {
    var json: JSON {
        var object = JSONObject()
        object.put("place", self.place)
        object.put("ask", self.ask)
        object.put("given", self.given)
        object.put("rightOption", self.rightOption)
        object.put("mark", self.mark)
        object.put("difference", self.difference)
        object.put("canOverrule", self.canOverrule)
        return object.json
    }
}

extension TurnView.Given {
    var json: JSON {
        switch self {
        case .chosen(let value0): return value0.json
        case .typed(let value0): return value0.json
        }
    }
}
