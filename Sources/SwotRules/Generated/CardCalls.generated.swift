// swift-format-ignore-file
// Generated from CardCalls.swift by scripts/calls. Run `make format`.

extension RewordedCard {
    init(json: JSON) throws(Invalid) {
        self.card = try json.read("card")
        self.after = try json.read("after")
    }
}

extension OfferedWording {
    var json: JSON {
        var object = JSONObject()
        object.put("wording", self.wording)
        object.put("field", self.field)
        object.put("side", self.side)
        object.put("markup", self.markup)
        return object.json
    }
}
