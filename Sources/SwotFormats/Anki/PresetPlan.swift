import Glibc
import SwotRules

/// How a preset's options and a plan's settings stand for each other.
extension AnkiPreset {
    private static let buries = ["new.bury", "rev.bury", "buryInterdayLearning"]
    /// The ways of gathering new cards that take one deck after another.
    private static let byDeck: [Double] = [0, 5]

    var newPerDay: Int { Int(min(number("new.perDay"), 100_000)) }

    private var buriesSiblings: Bool { Self.buries.contains(where: isOn) }
    /// Whoever has changed no option has not asked for siblings on one day.
    private var isStandard: Bool { unusual.text == "{}" }

    /// The plan that it stands for. A setting that is outside Swot's range keeps its usual value, and is counted.
    var plan: (json: JSON, unkept: Int) {
        let settings: [JSON] = [
            ["retention": Self.whole(number("desiredRetention") * 100)],
            ["reviewsPerDay": Self.whole(min(number("rev.perDay"), 100_000))],
            ["learningSteps": .array(numbers("new.delays").map { Self.whole($0 * 60) })],
            ["relearningSteps": .array(numbers("lapse.delays").map { Self.whole($0 * 60) })],
            ["longestWait": Self.whole(min(number("rev.maxIvl"), 36_500))],
            ["parameters": parameters.map { .array($0.map { Self.whole($0 * 10_000) }) } ?? .null],
            ["partsSiblings": (isStandard || buriesSiblings).json],
            ["mixesStacks": (!Self.byDeck.contains(number("newGatherPriority"))).json],
            ["leechAfter": Self.whole(number("lapse.leechFails"))],
            ["suspendsLeeches": (number("lapse.leechAction") == 0).json],
        ]
        let accepted = settings.filter { (try? StudyPlan(json: $0)) != nil }
        return (accepted.reduce(["scheduler": "fsrs"]) { $0.adding($1) }, settings.count - accepted.count)
    }

    /// FSRS-5 is FSRS-6 with a fixed curve. FSRS-4.5 also has no same-day terms, and a straight line for difficulty.
    private var parameters: [Double]? {
        guard var weights = ["fsrsParams6", "fsrsParams5", "fsrsWeights"].map(numbers).first(where: { !$0.isEmpty })
        else { return nil }
        if weights.count == 17 {
            (weights[4], weights[5]) = (weights[4] + 2 * weights[5], log(3 * weights[5] + 1) / 3)
            weights[6] += 0.5
            weights += [0, 0]
        }
        if weights.count == 19 { weights += [0, 0.5] }
        return zip(weights, MemoryModel.ranges).map { min(max($0, $1.lowerBound), $1.upperBound) }
    }

    private static func whole(_ number: Double) -> JSON { .int(Int64(number.rounded())) }

    /// Takes each of a plan's settings that it does not stand for already, but for those that a deck can set itself.
    mutating func adopt(_ wanted: JSON, isNew: Bool) {
        let own = ((try? StudyPlan(json: plan.json)) ?? StudyPlan()).json
        func changed<Value: JSONReadable>(_ key: String, as type: Value.Type) -> Value? {
            own[key].text == wanted[key].text ? nil : try? wanted.read(key, as: type)
        }
        for (key, path) in [("learningSteps", "new.delays"), ("relearningSteps", "lapse.delays")] {
            if let steps = changed(key, as: [Int].self) {
                self[path] = .array(steps.map { Self.number(Double($0) / 60) })
            }
        }
        for (key, path) in [("longestWait", "rev.maxIvl"), ("leechAfter", "lapse.leechFails")] {
            if let number = changed(key, as: Int.self) { self[path] = number.json }
        }
        if own["parameters"].text != wanted["parameters"].text {
            let weights = (try? wanted.read("parameters", as: [Int].self)) ?? []
            self["fsrsParams6"] = .array(weights.map { Self.number(Double($0) / 10_000) })
            (self["fsrsParams5"], self["fsrsWeights"]) = ([], [])
        }
        if let mixes = changed("mixesStacks", as: Bool.self) { self["newGatherPriority"] = .int(mixes ? 1 : 0) }
        if let suspends = changed("suspendsLeeches", as: Bool.self) {
            self["lapse.leechAction"] = .int(suspends ? 0 : 1)
        }
        let parts = wanted["partsSiblings"].text == "true"
        if parts != buriesSiblings, isNew || !isStandard { for path in Self.buries { self[path] = parts.json } }
    }
}
