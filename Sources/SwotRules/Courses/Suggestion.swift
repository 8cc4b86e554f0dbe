/// How well a course or a starter stack suits a learner, going by their survey, and the best reason why.
struct Suggestion {
    private static let goalReasons = [
        ("exams", "You want to do well in exams"), ("money", "You want to be good with money"),
        ("organised", "You want to get organised"), ("independence", "You want to look after yourself"),
    ]

    private(set) var score = 0
    private(set) var reason = ""

    /// `item` has `tags`, and may have `topic`, `goals`, `audience` and `media`.
    init(_ item: JSON, for survey: Survey) throws(Invalid) {
        let topics = try [item.read("topic", or: "")] + item.read("tags", or: [String]())
        func among(_ answers: [String]) -> String? {
            topics.first { topic in answers.contains { $0.folded == topic.folded } }
        }
        let goals = try item.read("goals", or: [String]())
        let audience = try item.read("audience", or: [String]())

        if let topic = among(survey.interests) { add(8, "You are interested in " + topic.lowercased()) }
        // A course lists its main goal first.
        for (index, goal) in goals.enumerated() where survey.goals.contains(goal) {
            add(index == 0 ? 6 : 3, Self.goalReasons.first { $0.0 == goal }?.1 ?? "")
        }
        if try item.read("media", or: [String]()).contains(survey.medium) {
            add(1, "It has " + survey.medium + ", which you like")
        }
        // No liking makes up for the wrong stage: a mathematician is not offered times tables.
        if !survey.student.isEmpty, !audience.isEmpty {
            if audience.contains(survey.student) { add(2, "It suits your stage of learning") } else { score = -10 }
        }
        if among(survey.knows) != nil { score -= 20 }
        if score <= 0 { reason = "" }
    }

    private mutating func add(_ points: Int, _ why: String) {
        score += points
        if reason.isEmpty { reason = why }
    }

    /// The items, best first, each with its `reason`. Those that are finished go last, and ties go by rating.
    static func ranked(_ items: [JSON], for survey: Survey, finished: [String]) throws(Invalid) -> [JSON] {
        var scored: [(order: (Int, Int, Int), item: JSON)] = []
        for (index, item) in items.enumerated() {
            let suggestion = try Suggestion(item, for: survey)
            let isFinished = finished.contains(try item.read("id", or: ""))
            let order = (isFinished ? 1000 : -suggestion.score, -(try item.read("rating", or: 0)), index)
            scored.append((order, item.adding(["reason": (isFinished ? "" : suggestion.reason).json])))
        }
        return scored.sorted { $0.order < $1.order }.map { $0.item }
    }
}
