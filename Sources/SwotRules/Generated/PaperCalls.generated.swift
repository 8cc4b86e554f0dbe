// swift-format-ignore-file
// Generated from PaperCalls.swift by scripts/calls. Run `make format`.

extension AskedQuestion {
    init(json: JSON) throws(Invalid) {
        self.question = try json.read("question")
        self.ref = try json.read("ref")
    }
}
