// swift-format-ignore-file
// Generated from Masks.swift by scripts/calls. Run `make format`.

extension Masks {
    init(json: JSON) throws(Invalid) {
        self.all = try json.read("all")
        self.hidesAll = try json.read("hidesAll")
    }

    var json: JSON {
        var object = JSONObject()
        object.put("all", self.all)
        object.put("hidesAll", self.hidesAll)
        return object.json
    }
}

extension DrawnMask {
    var json: JSON {
        var object = JSONObject()
        object.put("mask", self.mask)
        object.put("role", self.role)
        return object.json
    }
}
