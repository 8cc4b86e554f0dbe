// swift-format-ignore-file
// Generated from DayTask.swift by scripts/calls. Run `make format`.

extension DayTask {
    init(json: JSON) throws(Invalid) {
        self.kind = try json.read("kind")
        self.isBegun = try json.read("isBegun", or: false)
        self.dueAt = try json.read("dueAt")
        self.examIn = try json.read("examIn")
        self.givenMinutes = try json.read("minutes", in: 0...1_000_000, or: 0)
        self.left = try json.read("left", in: 0...1_000_000, or: 0)
    }
}
