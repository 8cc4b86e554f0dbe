// swift-format-ignore-file
// Generated from Card.swift by scripts/calls. Run `make format`.

extension OtherWording {
    public init(json: JSON) throws(Invalid) {
        self.side = try json.read("side")
        self.text = try json.read("text")
    }

    public var json: JSON {
        var object = JSONObject()
        object.put("side", self.side)
        object.put("text", self.text)
        return object.json
    }
}
