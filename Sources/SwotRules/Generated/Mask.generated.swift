// swift-format-ignore-file
// Generated from Mask.swift by scripts/calls. Run `make format`.

extension Mask {
    init(json: JSON) throws(Invalid) {
        self.shape = try json.read("shape")
        self.numbers = try json.read("numbers")
        self.left = try json.read("left", in: -1_000_000...1_000_000, or: 0)
        self.top = try json.read("top", in: -1_000_000...1_000_000, or: 0)
        self.width = try json.read("width", in: 0...2_000_000, or: 0)
        self.height = try json.read("height", in: 0...2_000_000, or: 0)
        self.points = try json.read("points", or: [])
        self.angle = try json.read("angle", in: 0...10_000, or: 0)
        self.fill = try json.read("fill", or: "")
        self.text = try json.read("text", or: "")
        self.fontSize = try json.read("fontSize", in: 0...1_000_000, or: 0)
        self.scale = try json.read("scale", in: 0...1_000_000, or: 10_000)
    }

    var json: JSON {
        var object = JSONObject()
        object.put("shape", self.shape)
        object.put("numbers", self.numbers)
        object.put("left", self.left)
        object.put("top", self.top)
        object.put("width", self.width)
        object.put("height", self.height)
        object.put("points", self.points)
        object.put("angle", self.angle)
        object.put("fill", self.fill)
        object.put("text", self.text)
        object.put("fontSize", self.fontSize)
        object.put("scale", self.scale)
        return object.json
    }
}
