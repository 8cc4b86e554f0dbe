/// A learner's results, summed for the charts.
struct ProgressReport: AutoWritable {
    struct Tally: AutoWritable {
        let id: String
        let title: String
        var right = 0
        var wrong = 0
        var blank = 0

        var total: Int { right + wrong + blank }  // json
        var score: Score { Score(right: right, outOf: total) }
        var percent: Int { score.percent ?? 0 }  // json

        mutating func count(_ result: PracticeResult) {
            switch result.isRight {
            case true: right += 1
            case false: wrong += 1
            case nil: blank += 1
            }
        }
    }

    private struct Topic {
        let type: String
        let title: String
        let subject: (id: String, title: String)
    }

    /// Practice is scored in quizzes of this many questions.
    static let quizLength = 10

    private(set) var overall = Tally(id: "", title: "")
    /// Quizzes and papers in order, each named by its date.
    private var sittings: [Tally] = []
    var latestSittings: [Tally] { sittings.suffix(30) }  // json: "sittings"
    /// Subjects, or a subject's topics.
    private(set) var parts: [Tally] = []
    private(set) var weakest: [WeakTopic] = []

    /// `choice` is a subject, a topic, or empty for everything. `papers` chooses them or quizzes; `nil` takes both.
    init(_ all: [PracticeResult], choice: String, papers: Bool?, rating: PupilRating) {
        let generated = Generator.all.map {
            Topic(type: $0.type, title: $0.title, subject: ($0.subject.rawValue, $0.subject.title))
        }
        let written = Set(all.map { $0.type }).sorted().compactMap { type in
            BankTopic(type: type).map {
                Topic(type: type, title: $0.title, subject: (BankTopic.subject, "Question banks"))
            }
        }
        let topics = (generated + written).filter { choice.isEmpty || $0.subject.id == choice || $0.type == choice }
        var byType: [String: [PracticeResult]] = [:]
        for topic in topics { byType[topic.type] = [] }
        var previous: PracticeResult?
        for result in all where byType[result.type] != nil && result.setting != .retry {
            guard papers ?? (result.sitting > 0) == (result.sitting > 0) else { continue }
            let isFull = result.sitting == 0 && sittings.last?.total == Self.quizLength
            if isFull || previous?.day != result.day || previous?.sitting != result.sitting {
                sittings.append(Tally(id: result.day.description, title: result.sitting > 0 ? "Paper" : "Quiz"))
            }
            sittings[sittings.count - 1].count(result)
            overall.count(result)
            byType[result.type]?.append(result)
            previous = result
        }
        for topic in topics {
            let results = byType[topic.type] ?? []
            guard !results.isEmpty else { continue }
            let subject = topic.subject
            let part =
                choice.isEmpty
                ? Tally(id: subject.id, title: subject.title) : Tally(id: topic.type, title: topic.title)
            if parts.last?.id != part.id { parts.append(part) }
            for result in results { parts[parts.count - 1].count(result) }
        }
        weakest = rating.weakest { byType[$0]?.isEmpty == false }
    }

    var message: String {  // json
        let scores = sittings.filter { $0.total >= Score.fewestTelling }.map { $0.percent }
        if scores.count > 1, scores[scores.count - 1] >= scores[scores.count - 2] + 10 {
            return "Your last score went up. Keep it going!"
        }
        if overall.total < Self.quizLength { return "You have made a start. Every question helps." }
        if overall.percent >= 80 { return "Excellent work. You really know this." }
        return overall.percent >= 55
            ? "Good work. You get most of them right." : "Keep going. Every mistake you retry makes you stronger."
    }
}
