// swift-format-ignore-file
// Generated from Drill.swift by scripts/calls. Run `make format`.

extension Drill.Setup {
    init(json: JSON) throws(Invalid) {
        self.mode = try json.read("mode")
        self.cards = try json.read("cards")
        self.fresh = try json["fresh"].isNull ? nil : json.read("fresh", in: 0...2_147_483_647)
        self.isSwapped = try json.read("isSwapped", or: false)
        self.voices = try json.read("voices", or: [])
        self.seed = try json.read("seed")
    }
}
