/// A mark for each question, a byte apiece, so that a year of a class's work is summed without reading its answers.
package struct Marks: Equatable, Sendable {
    private static let (yes, no, blank) = (UInt8(ascii: "1"), UInt8(ascii: "0"), UInt8(ascii: "-"))

    /// `1` for right, `0` for wrong and `-` for no answer.
    package let text: String

    package init(text: String) { self.text = text }

    init(_ verdicts: [Bool?]) {
        text = String(decoding: verdicts.map { $0.map { $0 ? Self.yes : Self.no } ?? Self.blank }, as: UTF8.self)
    }

    package var right: Int { text.utf8.count { $0 == Self.yes } }
    package var answered: Int { text.utf8.count { $0 != Self.blank } }

    package func isRight(at place: Int) -> Bool { text.utf8.dropFirst(place).first == Self.yes }

    func forEachAnswered(_ body: (_ place: Int, _ isRight: Bool) -> Void) {
        for (place, mark) in text.utf8.enumerated() where mark != Self.blank { body(place, mark == Self.yes) }
    }
}

/// So many right out of so many.
package struct Score: Equatable, Sendable {
    package var right = 0
    package var outOf = 0

    package init(right: Int = 0, outOf: Int = 0) { (self.right, self.outOf) = (right, outOf) }

    package var percent: Int? { outOf == 0 ? nil : (right * 200 + outOf) / (outOf * 2) }

    package static func += (sum: inout Score, more: Score) {
        (sum.right, sum.outOf) = (sum.right + more.right, sum.outOf + more.outOf)
    }

    /// One right and one wrong are added to each, so that a single slip does not outrank ten.
    func isWeaker(than other: Score) -> Bool { (right + 1) * (other.outOf + 2) < (other.right + 1) * (outOf + 2) }
}

/// The topic of each question of a piece of work.
package struct TopicIndex: Sendable, JSONConvertible {
    private(set) var topics: [SetTopic] = []
    /// For each question, its topic's place in `topics`.
    private(set) var places: [Int] = []

    package init(_ questions: [SetQuestion]) {
        for question in questions {
            if !topics.contains(question.topic) { topics.append(question.topic) }
            places.append(topics.firstIndex(of: question.topic) ?? 0)
        }
    }

    package init(json: JSON) throws(Invalid) { (topics, places) = (try json.read("topics"), try json.read("places")) }

    package var json: JSON { ["topics": topics.json, "places": places.json] }
}
