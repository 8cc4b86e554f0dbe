// swift-format-ignore-file
// Generated from CardFace.swift by scripts/calls. Run `make format`.

extension CardFace {
    var json: JSON {
        var object = JSONObject()
        object.put("front", self.front)
        object.put("back", self.back)
        object.put("css", self.css)
        object.put("classes", self.classes)
        object.put("number", self.number)
        object.put("type", self.type)
        object.put("files", self.files)
        object.put("hasScripts", self.hasScripts)
        object.put("mayRunScripts", self.mayRunScripts)
        object.put("runsScripts", self.runsScripts)
        object.put("occlusion", unlessNull: self.occlusion)
        return object.json
    }
}

extension CardFace.Occlusion {
    var json: JSON {
        var object = JSONObject()
        object.put("masks", self.masks)
        object.put("image", self.image)
        object.put("header", self.header)
        object.put("extra", self.extra)
        return object.json
    }
}
