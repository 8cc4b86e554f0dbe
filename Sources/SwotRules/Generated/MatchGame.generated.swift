// swift-format-ignore-file
// Generated from MatchGame.swift by scripts/calls. Run `make format`.

extension MatchGame.Pick {
    init(json: JSON) throws(Invalid) {
        self.tile = try json.read("tile")
        self.at = try json.read("at", in: 0...2_147_483_647)
    }
}

extension MatchView {
    var json: JSON {
        var object = JSONObject()
        object.put("tiles", self.tiles)
        object.put("done", self.done)
        object.put("total", self.total)
        object.put("misses", self.misses)
        object.put("penalty", self.penalty)
        object.put("time", self.time)
        return object.json
    }
}

extension MatchView.Tile {
    var json: JSON {
        var object = JSONObject()
        object.put("face", self.face)
        object.put("state", self.state)
        return object.json
    }
}
