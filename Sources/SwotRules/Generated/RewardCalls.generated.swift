// swift-format-ignore-file
// Generated from RewardCalls.swift by scripts/calls. Run `make format`.

extension DayMark {
    var json: JSON {
        var object = JSONObject()
        object.put("day", self.day)
        object.put("isStudied", self.isStudied)
        return object.json
    }
}

extension RewardsView {
    var json: JSON {
        var object = JSONObject()
        object.put("points", self.points)
        object.put("streak", self.streak)
        object.put("bestStreak", self.bestStreak)
        object.put("today", self.today)
        object.put("hasStudiedToday", self.hasStudiedToday)
        object.put("days", self.days)
        object.put("badges", self.badges)
        object.put("nextChallenge", self.nextChallenge)
        object.put("nextBadge", self.nextBadge)
        return object.json
    }
}

extension EarnedView {
    var json: JSON {
        var object = JSONObject()
        object.put(membersOf: self.rewards.json)
        object.put("hasDeeds", self.hasDeeds)
        object.put("gained", self.gained)
        object.put("litToday", self.litToday)
        object.put("newBadges", self.newBadges)
        object.put("endedChallenges", self.endedChallenges)
        return object.json
    }
}

extension RewardModule {
    private enum CallName: String {
        case rewards
        case earned
        case idea
    }

    static func dispatch(_ json: JSON, attachment: [UInt8]) throws(Invalid) -> JSON {
        let name: String = try json.read("call")
        switch CallName(rawValue: name) {
        case nil: throw Invalid.unknownCall(name)
        case .rewards: return try self.rewards(standing: json.read("standing"), attachment: attachment).json
        case .earned: return try self.earned(since: json.read("since"), standing: json.read("standing"), later: json.read("later"), attachment: attachment).json
        case .idea: return try self.idea(leads: json.read("leads"), stacks: json.read("stacks"), hasCourse: json.read("hasCourse"), attachment: attachment).json
        }
    }

    /// Answers `{"call", …}` with `{"result"}` or `{"error"}`.
    public static func respond(to request: [UInt8], attachment: [UInt8] = []) -> JSON {
        do {
            return ["result": try dispatch(JSON(parsing: request), attachment: attachment)]
        } catch {
            return ["error": error.json]
        }
    }
}
