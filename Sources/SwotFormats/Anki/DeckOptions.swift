import SwotRules

/// The settings of an Anki deck that a stack has too.
struct DeckOptions: Sendable {
    var description = ""
    var newPerDay: Int?
    var reviewsPerDay: Int?
    /// From 0 to 1.
    var retention: Double?
    /// In minutes.
    var learningSteps: [Double]?
    var relearningSteps: [Double]?
    var parameters: [Double] = []

    init() {}

    /// Reads a preset of an older collection.
    init(preset: JSON) {
        (newPerDay, reviewsPerDay) = (try? preset["new"].read("perDay"), try? preset["rev"].read("perDay"))
        retention = Self.number(preset["desiredRetention"])
        learningSteps = Self.numbers(preset["new"]["delays"])
        relearningSteps = Self.numbers(preset["lapse"]["delays"])
        parameters = Self.numbers(preset["fsrsParams6"]) ?? []
    }

    /// Reads a preset of a newer one.
    init(preset: Protobuf) {
        newPerDay = preset.number(9).map(Int.init(clamping:))
        reviewsPerDay = preset.number(10).map(Int.init(clamping:))
        retention = preset.fractions(37).first
        (learningSteps, relearningSteps, parameters) = (preset.fractions(1), preset.fractions(2), preset.fractions(6))
    }

    private static func number(_ json: JSON) -> Double? { Double(json.text) }

    private static func numbers(_ json: JSON) -> [Double]? {
        if case .array(let items) = json { items.compactMap(number) } else { nil }
    }

    /// A setting that is outside Swot's range keeps its usual value.
    func fill(_ stack: inout Stack) {
        func whole(_ number: Double, times scale: Double) -> JSON {
            Int32(exactly: (number * scale).rounded()).map(Int.init).json
        }
        func seconds(_ steps: [Double]?) -> JSON { steps.map { .array($0.map { whole($0, times: 60) }) } ?? .null }
        let words = PlainText(Markup(description.utf8.prefix(20_000))).text ?? ""
        stack.description = String(words.unicodeScalars.prefix(2000)).trimmed
        if let newPerDay, newPerDay > 0 { stack.newPerDay = min(newPerDay, 100_000) }
        var plan: JSON = ["scheduler": StudyPlan.Scheduler.fsrs.json]
        let settings: [JSON] = [
            [:], ["retention": retention.map { whole($0, times: 100) } ?? .null], ["reviewsPerDay": reviewsPerDay.json],
            ["learningSteps": seconds(learningSteps)], ["relearningSteps": seconds(relearningSteps)],
            ["parameters": parameters.isEmpty ? .null : .array(parameters.map { whole($0, times: 10_000) })],
        ]
        for setting in settings {
            guard let accepted = try? StudyPlan(json: plan.adding(setting)) else { continue }
            (plan, stack.plan) = (plan.adding(setting), accepted)
        }
    }
}
