// swift-format-ignore-file
// Generated from Standing.swift by scripts/calls. Run `make format`.

extension Standing {
    init(json: JSON) throws(Invalid) {
        self.asOf = try json.read("asOf")
        self.points = try json.read("points")
        self.tally = try json.read("tally")
        self.finished = try json.read("finished")
        self.badges = try json.read("badges")
        self.challenges = try json.read("challenges")
        self.streak = try json.read("streak")
        self.days = try json.read("days")
    }
}

extension Standing.Amount {
    init(json: JSON) throws(Invalid) {
        self.measure = try json.read("measure")
        self.amount = try json.read("amount")
    }
}

extension Standing.Challenge {
    init(json: JSON) throws(Invalid) {
        self.mode = try json.read("mode")
        self.measure = try json.read("measure")
        self.goal = try json.read("goal")
        self.prize = try json.read("prize")
        self.mine = try json.read("mine")
        self.theirs = try json.read("theirs")
    }
}

extension Standing.Studied {
    init(json: JSON) throws(Invalid) {
        self.day = try json.read("day")
        self.first = try json.read("first")
        self.last = try json.read("last")
        self.utcOffset = try json.read("utcOffset")
    }
}
