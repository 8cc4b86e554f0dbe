/// A class's marks, summed by topic and by question. A question that was left out says nothing about its topic.
package struct Markbook {
    /// Topics with the same title are one, wherever their questions came from.
    package struct Topic {
        package let title: String
        package fileprivate(set) var sources: [SetTopic] = []
        /// One for each pupil.
        package fileprivate(set) var scores: [Score]

        package var overall: Score { scores.reduce(into: Score(), +=) }
    }

    /// Below this share of right answers, in per cent, a topic is worth practising.
    private static let secure = 80

    private let pupils: Int
    private var all: [Topic] = []
    private var known: [SetTopic: Int] = [:]
    /// For each piece of work and each of its questions, the topic's place in `all`.
    private var topicOf: [[Int]] = []
    private var questions: [[Score]] = []

    package init(pupils: Int, work: [TopicIndex]) {
        self.pupils = pupils
        for index in work {
            let places = index.topics.map { place(of: $0) }
            topicOf.append(index.places.map { places[$0] })
            questions.append(index.places.map { _ in Score() })
        }
    }

    private mutating func place(of topic: SetTopic) -> Int {
        if let place = known[topic] { return place }
        let key = topic.title.searchKey
        let place = all.firstIndex { $0.title.searchKey == key } ?? all.count
        if place == all.count {
            all.append(Topic(title: topic.title, scores: Array(repeating: Score(), count: pupils)))
        }
        all[place].sources.append(topic)
        known[topic] = place
        return place
    }

    package mutating func enter(_ marks: Marks, of pupil: Int, in work: Int) {
        let topics = topicOf[work]
        marks.forEachAnswered { place, isRight in
            guard place < topics.count else { return }
            let score = Score(right: isRight ? 1 : 0, outOf: 1)
            all[topics[place]].scores[pupil] += score
            questions[work][place] += score
        }
    }

    /// The topics that anyone has answered, weakest first.
    package var topics: [Topic] {
        all.map { ($0, $0.overall) }.filter { $0.1.outOf > 0 }.sorted { $0.1.isWeaker(than: $1.1) }.map { $0.0 }
    }

    package var weakest: [Topic] { Array(topics.filter { $0.overall.percent ?? 100 < Self.secure }.prefix(3)) }

    /// The places of one pupil's five best topics among the secure ones, and five worst among the rest.
    package static func extremes(of scores: [Score]) -> (strongest: [Int], weakest: [Int]) {
        let order = scores.indices.filter { scores[$0].outOf > 0 }.sorted { scores[$0].isWeaker(than: scores[$1]) }
        func isSecure(_ place: Int) -> Bool { scores[place].percent ?? 0 >= secure }
        return (Array(order.reversed().filter(isSecure).prefix(5)), Array(order.filter { !isSecure($0) }.prefix(5)))
    }

    /// The questions that were most often wrong, hardest first.
    package func hardest(_ count: Int) -> [(work: Int, place: Int)] {
        var missed: [(work: Int, place: Int, score: Score)] = []
        for (work, scores) in questions.enumerated() {
            for (place, score) in scores.enumerated() where score.right < score.outOf {
                missed.append((work, place, score))
            }
        }
        return missed.sorted { $0.score.isWeaker(than: $1.score) }.prefix(count).map { ($0.work, $0.place) }
    }
}

/// How the answers to one question fell.
package struct Spread {
    /// Each different answer, the commonest first.
    package private(set) var answers: [(given: Given, count: Int, isRight: Bool)] = []
    package private(set) var score = Score()

    package init(of given: [Given], to answer: Answer) {
        var places: [String: Int] = [:]
        for each in given {
            let isRight = answer.accepts(each)
            score += Score(right: isRight ? 1 : 0, outOf: 1)
            let name = isRight ? "" : each.json.text.folded
            let place = places[name] ?? answers.count
            if place == answers.count { answers.append((isRight ? answer.right : each, 0, isRight)) }
            (places[name], answers[place].count) = (place, answers[place].count + 1)
        }
        answers.sort { $0.count > $1.count }
    }
}

extension Answer {
    /// An answer as a spreadsheet shows it. A picture is named by its letter.
    package func words(for given: Given) -> String {
        switch given {
        case .typed(let text): return text
        case .chosen(let chosen):
            return zip(groups, chosen).flatMap { options, places in
                places.filter { options.indices.contains($0) }.map { place in
                    if case .text(let text) = options[place] { return RichText(text).plain }
                    return String(Unicode.Scalar(UInt8(65 + place % 26)))
                }
            }.joined(separator: "; ")
        }
    }
}
